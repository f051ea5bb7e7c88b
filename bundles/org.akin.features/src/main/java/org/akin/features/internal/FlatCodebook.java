package org.akin.features.internal;

import org.akin.api.stage.Codebook;
import org.akin.kernels.NearestWords;

/** A codebook that compares each vector with every word, so that the nearest is exact. */
final class FlatCodebook implements Codebook {
  private final float[] words;
  private final int size;
  private final NearestWords search;

  FlatCodebook(float[] words, int dimensions) {
    this.words = words;
    size = words.length / dimensions;
    search = NearestWords.among(words, dimensions);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public float[] words() {
    return words;
  }

  @Override
  public int[] nearest(float[] vectors, int count) {
    var nearest = new int[count];
    search.search(vectors, 0, count, nearest);
    return nearest;
  }
}
