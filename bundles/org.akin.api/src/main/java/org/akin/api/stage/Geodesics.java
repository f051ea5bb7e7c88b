package org.akin.api.stage;

import org.akin.api.Cancellation;

/** Measures along a surface. These distances stay the same when a part bends. */
public interface Geodesics {
  /** Returns the lengths of the shortest paths between all vertices. */
  DistanceMatrix distances(Surface surface, Cancellation cancellation);
}
