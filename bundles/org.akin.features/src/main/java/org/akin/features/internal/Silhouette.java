package org.akin.features.internal;

import org.akin.api.stage.DepthView;

/**
 * The pixels that show the part, measured as a plane figure. Lengths are in pixels.
 *
 * @param x the centroid's column
 * @param y the centroid's row
 * @param eccentricity one less the ratio of the principal axes: 0 for a disc, 1 for a line
 */
record Silhouette(double area, double x, double y, double eccentricity) {
  static Silhouette of(DepthView view, Window part) {
    float[] depths = view.depths();
    long area = 0;
    long sumX = 0;
    long sumY = 0;
    long sumXx = 0;
    long sumXy = 0;
    long sumYy = 0;
    for (int y = part.bottom(); y < part.bottom() + part.height(); y++) {
      long count = 0;
      long rowX = 0;
      for (int x = part.left(); x < part.left() + part.width(); x++) {
        if (depths[y * view.size() + x] != 0) {
          count++;
          rowX += x;
          sumXx += (long) x * x;
        }
      }
      area += count;
      sumX += rowX;
      sumY += count * y;
      sumXy += rowX * y;
      sumYy += count * y * y;
    }
    double x = (double) sumX / area;
    double y = (double) sumY / area;
    double pixel = 1.0 / 12; // a pixel's own second moment
    double xx = (double) sumXx / area - x * x + pixel;
    double yy = (double) sumYy / area - y * y + pixel;
    double gap = Math.hypot(xx - yy, 2 * ((double) sumXy / area - x * y));
    return new Silhouette((double) area, x, y, 1 - Math.sqrt((xx + yy - gap) / (xx + yy + gap)));
  }
}
