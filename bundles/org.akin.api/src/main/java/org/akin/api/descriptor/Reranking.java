package org.akin.api.descriptor;

import java.util.List;

/**
 * A descriptor that orders the nearest parts better by also comparing them with each other.
 *
 * @param <S> the descriptor's signature
 */
public interface Reranking<S> {
  /** Returns how many of the nearest parts to re-rank. */
  int rerankDepth();

  /**
   * Ranks the nearest parts again.
   *
   * @param nearest at most {@link #rerankDepth} signatures, nearest first, with copies counted once
   * @return for each of them a number that is smaller for a better match; only the order counts
   */
  double[] rerank(S query, List<S> nearest);
}
