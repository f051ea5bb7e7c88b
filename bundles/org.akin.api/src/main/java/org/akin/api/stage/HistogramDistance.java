package org.akin.api.stage;

/**
 * The distances between the histograms of two views (Lian, Godil, Sun and Xiao, 2013, section 4.4).
 * Where the paper's equations give 0/0, two empty histograms are at distance 0, and an empty one is
 * as far from any other as the measure allows.
 */
public enum HistogramDistance {
  /** One less the intersection over the larger total: equation 16. From 0 to 1. */
  MAX,
  /** One less the intersection over the smaller total: equation 17. From 0 to 1. */
  MIN,
  /** One less the intersection over the mean total: equation 18. From 0 to 1. */
  AVG,
  /** The L1 distance once each is divided by its total: equation 19. From 0 to 2. */
  L1,
  /** The L1 distance of the counts as they are, for global features. */
  MANHATTAN
}
