package org.akin.io.brep.internal.geometry;

/** An endless straight line; {@code step} is the move for one unit of the parameter. */
public record Line(Vec origin, Vec step) implements Curve {
  @Override
  public Vec point(double t) {
    return origin.plus(t, step);
  }

  @Override
  public Vec tangent(double t) {
    return step;
  }

  @Override
  public Range range() {
    return Range.ENDLESS;
  }

  @Override
  public double closest(Vec point) {
    return step.dot(step) > 0 ? point.minus(origin).dot(step) / step.dot(step) : 0;
  }
}
