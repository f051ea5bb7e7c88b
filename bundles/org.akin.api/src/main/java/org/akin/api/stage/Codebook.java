package org.akin.api.stage;

/** Visual words: vectors that each stand for the features nearest to them. Safe on many threads. */
public interface Codebook {
  /** Returns the number of words. */
  int size();

  /** Returns the words, one after another. Do not change the array. */
  float[] words();

  /**
   * Returns the nearest word of each vector, by Euclidean distance; a tie goes to the first word.
   *
   * @param vectors one after another, each as long as a word
   * @param count how many vectors to read; the array may be longer
   */
  int[] nearest(float[] vectors, int count);
}
