package org.akin.features.internal;

/**
 * Sums the Zernike moments of orders up to 10 of masses in the unit disc. Each is a combination of
 * the complex moments Σ mass z^m |z|^2k, which need no angle and no root.
 */
final class ZernikeMoments {
  /** The moments with a repetition of 0 or more, less the first, which is the mass. */
  static final int COUNT = 35;

  private static final int ORDER = 10;
  private static final int POWERS = ORDER / 2 + 1;

  private final double[] real = new double[(ORDER + 1) * POWERS];
  private final double[] imaginary = new double[real.length];

  void add(double x, double y, double mass) {
    double square = x * x + y * y;
    double re = mass;
    double im = 0;
    for (int m = 0; m <= ORDER; m++) {
      double radial = 1;
      for (int k = 0; m + 2 * k <= ORDER; k++) {
        real[m * POWERS + k] += re * radial;
        imaginary[m * POWERS + k] += im * radial;
        radial *= square;
      }
      double next = re * x - im * y;
      im = re * y + im * x;
      re = next;
    }
  }

  /**
   * Returns the magnitudes for a total mass of 1, which lie between 0 and 1, by order and then by
   * repetition.
   */
  double[] magnitudes() {
    var magnitudes = new double[COUNT];
    int i = 0;
    for (int n = 1; n <= ORDER; n++) {
      for (int m = n % 2; m <= n; m += 2) {
        magnitudes[i++] = magnitude(n, m) / real[0];
      }
    }
    return magnitudes;
  }

  private double magnitude(int n, int m) {
    int half = (n - m) / 2;
    double re = 0;
    double im = 0;
    for (int s = 0; s <= half; s++) {
      double coefficient =
          (s % 2 == 0 ? 1 : -1)
              * factorial(n - s)
              / (factorial(s) * factorial(half + m - s) * factorial(half - s));
      re += coefficient * real[m * POWERS + half - s];
      im += coefficient * imaginary[m * POWERS + half - s];
    }
    return Math.hypot(re, im);
  }

  private static double factorial(int n) {
    return n < 2 ? 1 : n * factorial(n - 1);
  }
}
