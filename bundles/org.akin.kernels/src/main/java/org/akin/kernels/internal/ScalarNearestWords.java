package org.akin.kernels.internal;

import static org.akin.kernels.internal.WordPanels.WIDTH;

import org.akin.kernels.NearestWords;

/** {@link NearestWords} in plain loops. */
public record ScalarNearestWords(WordPanels panels) implements NearestWords {
  @Override
  public void search(float[] vectors, int from, int to, int[] nearest) {
    for (int i = from; i < to; i++) {
      float[] costs = costs(vectors, i * panels.dimensions);
      int best = 0;
      for (int word = 1; word < costs.length; word++) {
        best = costs[word] < costs[best] ? word : best;
      }
      nearest[i] = best;
    }
  }

  private float[] costs(float[] vectors, int at) {
    float[] costs = panels.halfNorms.clone();
    float[] values = panels.values;
    for (int word = 0; word < costs.length; word += 4) {
      float a = costs[word];
      float b = costs[word + 1];
      float c = costs[word + 2];
      float e = costs[word + 3];
      for (int d = 0, w = panels.start(word); d < panels.dimensions; d++, w += WIDTH) {
        float x = vectors[at + d];
        a -= values[w] * x;
        b -= values[w + 1] * x;
        c -= values[w + 2] * x;
        e -= values[w + 3] * x;
      }
      costs[word] = a;
      costs[word + 1] = b;
      costs[word + 2] = c;
      costs[word + 3] = e;
    }
    return costs;
  }
}
