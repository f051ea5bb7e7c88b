package org.akin.api.stage;

import java.util.List;

/**
 * Compares two normalized parts view by view in each of the 24 poses that normalization leaves
 * open, and keeps the best. Safe on many threads.
 */
public interface ClockMatcher {
  /**
   * Returns the mean distance of corresponding views in the best pose. The distance of two views is
   * the weighted sum of the terms, so all terms share one pose.
   */
  double distance(List<Term> terms);

  /**
   * One kind of feature of both parts.
   *
   * @param query a histogram for each camera of the sphere of 6, 18, 66 or 258 views, in its order
   * @param candidate the same for the other part
   */
  record Term(
      List<Histogram> query, List<Histogram> candidate, HistogramDistance distance, float weight) {}
}
