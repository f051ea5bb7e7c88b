package org.akin.io.brep.internal.geometry;

import java.util.List;
import org.akin.api.AkinException;

/** The weighted control points of a B-spline, in homogeneous coordinates. */
public final class ControlPoints {
  /** A gap below this share of the size is closed: exporters close splines only so exactly. */
  private static final double CLOSED = 2e-3;

  private final double[] coordinates;
  private final double size;

  /** Takes one weight for each point, or none if the spline is not rational. */
  public ControlPoints(List<Vec> points, double[] weights) {
    if (weights.length != 0 && weights.length != points.size()) {
      throw new AkinException("a B-spline's weights do not match its control points");
    }
    coordinates = new double[4 * points.size()];
    double farthest = 0;
    for (int i = 0; i < points.size(); i++) {
      double weight = weights.length == 0 ? 1 : weights[i];
      Vec point = points.get(i);
      coordinates[4 * i] = weight * point.x();
      coordinates[4 * i + 1] = weight * point.y();
      coordinates[4 * i + 2] = weight * point.z();
      coordinates[4 * i + 3] = weight;
      farthest = Math.max(farthest, point.distance(points.getFirst()));
    }
    size = farthest;
  }

  /** Returns x, y and z times the weight, and the weight, of each point. */
  double[] coordinates(long expectedPoints) {
    if (4 * expectedPoints != coordinates.length) {
      throw new AkinException("a B-spline's knots do not match its control points");
    }
    return coordinates;
  }

  /** Returns the distance below which two points of the spline are one. */
  double resolution() {
    return CLOSED * size;
  }
}
