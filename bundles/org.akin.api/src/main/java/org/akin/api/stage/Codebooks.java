package org.akin.api.stage;

import org.akin.api.AkinException;
import org.akin.api.Cancellation;

/**
 * Makes codebooks from vectors that lie one after another in a flat array. The same arguments give
 * the same bits on every machine and thread count.
 */
public interface Codebooks {
  /** Returns the codebook of words that were fitted before, without copying them. */
  Codebook of(float[] words, int dimensions);

  /**
   * Draws different vectors at random to serve as the words.
   *
   * @throws AkinException if there are fewer different vectors than words
   */
  Codebook sample(float[] vectors, int dimensions, int words, long seed);

  /**
   * Clusters the vectors by k-means, starting from the words of {@link #sample}.
   *
   * @throws AkinException if there are fewer different vectors than words
   */
  Codebook cluster(
      float[] vectors, int dimensions, int words, long seed, Cancellation cancellation);
}
