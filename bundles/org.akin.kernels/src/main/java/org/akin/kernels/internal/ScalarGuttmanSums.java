package org.akin.kernels.internal;

import org.akin.kernels.GuttmanSums;

/** {@link GuttmanSums} in plain loops. */
public final class ScalarGuttmanSums implements GuttmanSums {
  @Override
  public void add(float[][] points, int anchor, float[] wanted, float weight, float[][] sums) {
    addFrom(0, points, anchor, wanted, weight, sums);
  }

  static void addFrom(
      int first, float[][] points, int anchor, float[] wanted, float weight, float[][] sums) {
    float[] x = points[0];
    float[] y = points[1];
    float[] z = points[2];
    for (int i = first; i < wanted.length; i++) {
      float dx = x[i] - x[anchor];
      float dy = y[i] - y[anchor];
      float dz = z[i] - z[anchor];
      float push = wanted[i] * weight / (float) Math.sqrt(dx * dx + dy * dy + dz * dz + SOFTENING);
      sums[0][i] += dx * push;
      sums[1][i] += dy * push;
      sums[2][i] += dz * push;
    }
  }
}
