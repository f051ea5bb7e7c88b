package org.akin.kernels.internal;

import org.akin.kernels.GradientVotes;

/** {@link GradientVotes} in plain loops. */
public final class ScalarGradientVotes implements GradientVotes {
  /** Keeps a flat pixel's weight finite; its votes are zero anyway. */
  static final float TINY = 1e-12f;

  static final float ROOT_TWO = 1.4142135f;

  @Override
  public void add(float[] depths, int size, int[] cellOf, float[][] rows, float gentle) {
    for (int y = 1; y < size - 1; y++) {
      float[] row = rows[y];
      for (int x = 0, i = y * size; x < size; x++, i++) {
        float gx = depths[i + 1] - depths[i - 1];
        float gy = depths[i + size] - depths[i - size];
        float squared = gx * gx + gy * gy;
        if (squared + depths[i] > 0) {
          float weight = 1 / (float) Math.sqrt((float) Math.sqrt(squared + TINY));
          float ax = Math.abs(gx);
          float ay = Math.abs(gy);
          int left = Float.floatToRawIntBits(gx) >> 31;
          int down = Float.floatToRawIntBits(gy) >> 31;
          int first = cellOf[x] + (squared < gentle ? GENTLE : STEEP);
          row[first + (ax > ay ? left & 4 : 2 + (down & 4))] += Math.abs(ax - ay) * weight;
          row[first + (1 | (down & 4) | ((left ^ down) & 2))] +=
              (ax > ay ? ay : ax) * ROOT_TWO * weight;
          row[cellOf[x] + DEPTH] += depths[i];
          row[cellOf[x] + COVERAGE] += depths[i] > 0 ? 1 : 0;
        }
      }
    }
  }
}
