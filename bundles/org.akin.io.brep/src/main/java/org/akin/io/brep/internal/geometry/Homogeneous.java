package org.akin.io.brep.internal.geometry;

/** A weighted point of a rational spline, or a derivative of one. */
record Homogeneous(double x, double y, double z, double weight) {
  /** Returns the sum of consecutive points, each times one of consecutive factors. */
  static Homogeneous sum(double[] points, int first, double[] factors, int firstFactor, int count) {
    double x = 0;
    double y = 0;
    double z = 0;
    double weight = 0;
    for (int i = 0, at = 4 * first; i < count; i++, at += 4) {
      double factor = factors[firstFactor + i];
      x += factor * points[at];
      y += factor * points[at + 1];
      z += factor * points[at + 2];
      weight += factor * points[at + 3];
    }
    return new Homogeneous(x, y, z, weight);
  }

  void store(double[] points, int index) {
    points[4 * index] = x;
    points[4 * index + 1] = y;
    points[4 * index + 2] = z;
    points[4 * index + 3] = weight;
  }

  Vec point() {
    return new Vec(x, y, z).times(1 / weight);
  }

  /** Returns the derivative in space, if this is the homogeneous derivative at the given point. */
  Vec derivativeAt(Homogeneous at) {
    return new Vec(x, y, z).plus(-weight, at.point()).times(1 / at.weight);
  }
}
