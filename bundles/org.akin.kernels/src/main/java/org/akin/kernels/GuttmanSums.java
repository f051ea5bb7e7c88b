package org.akin.kernels;

import org.akin.kernels.internal.ScalarGuttmanSums;
import org.akin.kernels.internal.VectorGuttmanSums;
import org.akin.kernels.internal.VectorSupport;

/** The inner loop of SMACOF: one column's share of the product B(X) X. */
public interface GuttmanSums {
  /** Added to a squared distance, so that points in one place do not push each other. */
  float SOFTENING = 1e-20f;

  /** The fastest form on this machine. */
  GuttmanSums BEST = VectorSupport.AVAILABLE ? VectorGuttmanSums.create() : new ScalarGuttmanSums();

  /**
   * Adds to each point's sum its direction from the anchor, times its wanted distance and the
   * weight.
   *
   * @param points the x, the y and the z of all points
   * @param anchor the number of one of the points
   * @param wanted the distance that each point should have from the anchor
   * @param sums laid out as the points are
   */
  void add(float[][] points, int anchor, float[] wanted, float weight, float[][] sums);
}
