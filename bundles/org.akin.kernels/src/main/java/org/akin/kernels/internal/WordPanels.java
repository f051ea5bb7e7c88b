package org.akin.kernels.internal;

import java.util.Arrays;

/**
 * Words laid out so that each lane of a vector works on a word of its own. The nearest word w of x
 * has the least cost |w|²/2 - x·w, which is summed in the order of the dimensions.
 */
public final class WordPanels {
  /** The words in a panel. */
  static final int WIDTH = 32;

  final int dimensions;

  /** |w|²/2 of each word; infinite for those that only fill the last panel. */
  final float[] halfNorms;

  /** Panel by panel, then dimension by dimension, then word by word. */
  final float[] values;

  /** Copies words that lie one after another. */
  public WordPanels(float[] words, int dimensions) {
    this.dimensions = dimensions;
    int count = words.length / dimensions;
    halfNorms = new float[Math.ceilDiv(count, WIDTH) * WIDTH];
    Arrays.fill(halfNorms, count, halfNorms.length, Float.POSITIVE_INFINITY);
    values = new float[halfNorms.length * dimensions];
    for (int word = 0; word < count; word++) {
      for (int d = 0; d < dimensions; d++) {
        float value = words[word * dimensions + d];
        values[start(word) + d * WIDTH] = value;
        halfNorms[word] += value * value / 2;
      }
    }
  }

  /** Returns where a word's first value lies; the others follow at steps of {@link #WIDTH}. */
  int start(int word) {
    return (word & -WIDTH) * dimensions + (word & (WIDTH - 1));
  }
}
