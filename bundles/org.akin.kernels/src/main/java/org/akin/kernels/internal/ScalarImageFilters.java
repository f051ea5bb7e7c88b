package org.akin.kernels.internal;

import org.akin.kernels.ImageFilters;

/** {@link ImageFilters} in plain loops. */
public final class ScalarImageFilters implements ImageFilters {
  @Override
  public void convolve(
      float[] weights, int step, float[] in, int from, float[] out, int to, int length) {
    for (int i = 0; i < length; i++) {
      float sum = in[from + i] * weights[0];
      for (int k = 1; k < weights.length; k++) {
        sum += (in[from + i - k * step] + in[from + i + k * step]) * weights[k];
      }
      out[to + i] = sum;
    }
  }

  @Override
  public void subtract(
      float[] a, int fromA, float[] b, int fromB, float[] out, int to, int length) {
    for (int i = 0; i < length; i++) {
      out[to + i] = a[fromA + i] - b[fromB + i];
    }
  }

  @Override
  public int extrema(float[] image, int width, int from, int length, float threshold, int[] found) {
    int count = 0;
    for (int i = from; i < from + length; i++) {
      if (isExtreme(image, width, i, threshold)) {
        found[count++] = i;
      }
    }
    return count;
  }

  static boolean isExtreme(float[] image, int width, int i, float threshold) {
    float sign = image[i] < 0 ? -1 : 1;
    float value = sign * image[i];
    return value > threshold
        && value >= sign * image[i - 1]
        && value > sign * image[i + 1]
        && value >= sign * image[i - width]
        && value > sign * image[i + width]
        && value >= sign * image[i - width - 1]
        && value >= sign * image[i - width + 1]
        && value > sign * image[i + width - 1]
        && value > sign * image[i + width + 1];
  }
}
