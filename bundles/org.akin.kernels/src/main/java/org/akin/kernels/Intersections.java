package org.akin.kernels;

import org.akin.kernels.internal.ScalarIntersections;
import org.akin.kernels.internal.VectorIntersections;
import org.akin.kernels.internal.VectorSupport;

/** Intersects one sparse histogram with many dense ones at once. */
public interface Intersections {
  /** The number of dense histograms. */
  int COLUMNS = 32;

  /** The fastest form on this machine. */
  Intersections BEST =
      VectorSupport.AVAILABLE ? VectorIntersections.create() : new ScalarIntersections();

  /**
   * Sums, for each column of a table, the lesser of its count and the sparse one over the bins.
   *
   * @param table for each bin a row of {@link #COLUMNS} counts
   * @param counts one for each of the bins; their sum fits a short
   * @param sums gets {@link #COLUMNS} numbers
   */
  void intersect(short[] table, short[] bins, short[] counts, short[] sums);
}
