package org.akin.io.brep.internal.geometry;

import java.util.List;
import java.util.stream.IntStream;

/** A B-spline curve, rational or not. It is closed if its ends meet, whatever its file says. */
public final class SplineCurve implements Curve {
  private final Knots knots;
  private final double[] coordinates;
  private final Range range;

  /** Joins a basis to its control points. */
  public SplineCurve(Knots knots, ControlPoints points) {
    this.knots = knots;
    coordinates = points.coordinates(knots.count());
    Range open = knots.range(false);
    double gap = evaluate(open.min(), false).distance(evaluate(open.max(), false));
    range = knots.range(gap < points.resolution());
  }

  /** Returns the straight segments through some points, one for each unit of the parameter. */
  public static SplineCurve polyline(List<Vec> points) {
    int last = Math.max(points.size() - 1, 0);
    double[] knots =
        IntStream.rangeClosed(-1, last + 1).mapToDouble(i -> Math.clamp(i, 0, last)).toArray();
    return new SplineCurve(new Knots(1, knots), new ControlPoints(points, new double[0]));
  }

  @Override
  public Vec point(double t) {
    return evaluate(range.confine(t), false);
  }

  @Override
  public Vec tangent(double t) {
    return evaluate(range.confine(t), true);
  }

  @Override
  public Range range() {
    return range;
  }

  @Override
  public double[] breaks() {
    return knots.breaks();
  }

  private Vec evaluate(double t, boolean derivative) {
    int order = knots.degree() + 1;
    var basis = new double[2 * order];
    int first = knots.evaluate(t, basis);
    Homogeneous point = Homogeneous.sum(coordinates, first, basis, 0, order);
    return derivative
        ? Homogeneous.sum(coordinates, first, basis, order, order).derivativeAt(point)
        : point.point();
  }
}
