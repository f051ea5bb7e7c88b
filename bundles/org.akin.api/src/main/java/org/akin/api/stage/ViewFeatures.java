package org.akin.api.stage;

/**
 * Describes a depth view by vectors that stay the same when the view turns in its plane. Each
 * service names its kind in the property {@code features}, and is safe on many threads.
 */
public interface ViewFeatures {
  /**
   * The service filter of SIFT: one vector for each salient point, of whole numbers from 0 to 255.
   */
  String SIFT = "(features=sift)";

  /** The service filter of SIFT with Lowe's own edge ratio and cell width, as in the papers. */
  String LOWE_SIFT = "(features=lowe-sift)";

  /** The service filter of the global features: one vector a view, of weighted whole numbers. */
  String GLOBAL = "(features=global)";

  /** Returns the length of one vector. */
  int dimensions();

  /** Returns the vectors, one after another; none for an empty view. */
  float[] extract(DepthView view);
}
