package org.akin.benchmarks;

import java.util.Arrays;
import org.akin.api.Cancellation;
import org.akin.api.stage.Codebook;
import org.akin.api.stage.Codebooks;

/** Varies what the descriptor has no option for: the seed, and the size of the training set. */
final class VariedCodebooks implements Codebooks {
  private final Codebooks codebooks;
  private int run;
  private int mostFeatures = Integer.MAX_VALUE;

  VariedCodebooks(Codebooks codebooks) {
    this.codebooks = codebooks;
  }

  /** Sets the next fits. Run 0 with every feature is the product's own. */
  void vary(int run, int mostFeatures) {
    this.run = run;
    this.mostFeatures = mostFeatures;
  }

  @Override
  public Codebook of(float[] words, int dimensions) {
    return codebooks.of(words, dimensions);
  }

  @Override
  public Codebook sample(float[] vectors, int dimensions, int words, long seed) {
    return codebooks.sample(first(vectors, dimensions), dimensions, words, seed + run);
  }

  @Override
  public Codebook cluster(
      float[] vectors, int dimensions, int words, long seed, Cancellation cancellation) {
    return codebooks.cluster(
        first(vectors, dimensions), dimensions, words, seed + run, cancellation);
  }

  /** The descriptor hands its features over in a random order, so the first are a fair sample. */
  private float[] first(float[] vectors, int dimensions) {
    return Arrays.copyOf(vectors, dimensions * Math.min(mostFeatures, vectors.length / dimensions));
  }
}
