package org.akin.features.internal;

import java.util.Arrays;
import org.akin.api.stage.DepthView;

/** The border of a silhouette: its length, and how far it reaches from the centroid all round. */
final class Outline {
  private static final int DIRECTIONS = 64;
  private static final double[] COSINES = new double[DIRECTIONS];

  static {
    Arrays.setAll(COSINES, i -> StrictMath.cos(2 * Math.PI * i / DIRECTIONS));
  }

  private final double[] reach = new double[DIRECTIONS];
  private int length;

  Outline(DepthView view, Window part, Silhouette silhouette) {
    int size = view.size();
    float[] depths = view.depths();
    for (int y = part.bottom(); y < part.bottom() + part.height(); y++) {
      for (int x = part.left(); x < part.left() + part.width(); x++) {
        int i = y * size + x;
        if (depths[i] != 0
            && (Math.min(x, y) == 0
                || Math.max(x, y) == size - 1
                || depths[i - 1] * depths[i + 1] * depths[i - size] * depths[i + size] == 0)) {
          add(x - silhouette.x(), y - silhouette.y());
        }
      }
    }
  }

  private void add(double x, double y) {
    length++;
    int direction = (int) Math.round(StrictMath.atan2(y, x) * (DIRECTIONS / (2 * Math.PI)));
    int bin = Math.floorMod(direction, DIRECTIONS);
    reach[bin] = Math.max(reach[bin], Math.sqrt(x * x + y * y) + 0.5);
  }

  /** Returns the number of pixels on the border, that of holes included. */
  int length() {
    return length;
  }

  /** Returns the distance of the farthest pixel from the centroid. */
  double radius() {
    return Arrays.stream(reach).max().orElseThrow();
  }

  /** Returns the magnitude of one Fourier coefficient of the reach, as a function of direction. */
  double harmonic(int order) {
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
      real += reach[i] * COSINES[order * i % DIRECTIONS];
      imaginary += reach[i] * COSINES[(order * i + DIRECTIONS / 4) % DIRECTIONS];
    }
    return Math.hypot(real, imaginary);
  }
}
