package org.akin.kernels;

import org.akin.kernels.internal.ScalarNearestWords;
import org.akin.kernels.internal.VectorNearestWords;
import org.akin.kernels.internal.VectorSupport;
import org.akin.kernels.internal.WordPanels;

/** Exhaustive search for the nearest of a fixed set of float vectors, the words. */
public interface NearestWords {
  /** Returns the fastest form on this machine, for words that lie one after another. */
  static NearestWords among(float[] words, int dimensions) {
    var panels = new WordPanels(words, dimensions);
    return VectorSupport.AVAILABLE
        ? VectorNearestWords.create(panels)
        : new ScalarNearestWords(panels);
  }

  /** Finds the nearest word of the vectors {@code from} to {@code to - 1}; the first wins a tie. */
  void search(float[] vectors, int from, int to, int[] nearest);
}
