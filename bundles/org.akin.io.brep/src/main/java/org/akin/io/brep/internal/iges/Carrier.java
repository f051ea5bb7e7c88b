package org.akin.io.brep.internal.iges;

import org.akin.api.Transform;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.topology.Loop;

/**
 * A surface as IGES sees it.
 *
 * @param toParameters the map from the x and y of its parameter curves to the surface's u and v; a
 *     reflection if the two disagree about which side is the front
 * @param u the part of the first parameter that it covers
 * @param v the part of the second
 */
record Carrier(Surface surface, Transform toParameters, Range u, Range v) {
  static Carrier whole(Surface surface, Transform toParameters) {
    return new Carrier(surface, toParameters, surface.range(0), surface.range(1));
  }

  boolean sameSense() {
    return toParameters.determinant() > 0;
  }

  /** Returns its own boundary, counter-clockwise seen from its front. */
  Loop boundary() {
    Loop loop = Loop.around(surface, u, v);
    return sameSense() ? loop : loop.reversed();
  }
}
