package org.akin.kernels;

import org.akin.kernels.internal.ScalarPathRelaxation;
import org.akin.kernels.internal.VectorPathRelaxation;
import org.akin.kernels.internal.VectorSupport;

/** The step of a shortest-path search, for {@link #SOURCES} sources at once. */
public interface PathRelaxation {
  /** The number of path lengths kept for each vertex. */
  int SOURCES = 32;

  /** The fastest form on this machine. */
  PathRelaxation BEST =
      VectorSupport.AVAILABLE ? VectorPathRelaxation.create() : new ScalarPathRelaxation();

  /**
   * Shortens the paths to one vertex by way of its neighbours.
   *
   * @param paths {@link #SOURCES} lengths for each vertex; adding a step must not overflow them
   * @param steps the length of the edge to each neighbour
   * @return whether any path became shorter
   */
  boolean relax(int[] paths, int vertex, int[] neighbours, int[] steps);
}
