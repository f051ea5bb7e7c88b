package org.akin.io.brep.internal.geometry;

/** The branch of a hyperbola that crosses the x axis of a frame at {@code semiAxis}. */
public record Hyperbola(Frame frame, double semiAxis, double imaginaryAxis) implements Curve {
  @Override
  public Vec point(double t) {
    return frame.point(semiAxis * Math.cosh(t), imaginaryAxis * Math.sinh(t), 0);
  }

  @Override
  public Vec tangent(double t) {
    return frame.direction(semiAxis * Math.sinh(t), imaginaryAxis * Math.cosh(t), 0);
  }

  @Override
  public Range range() {
    return Range.ENDLESS;
  }

  @Override
  public double closest(Vec point) {
    double sinh = frame.local(point).y() / imaginaryAxis;
    double t = Math.copySign(Math.log(Math.abs(sinh) + Math.hypot(sinh, 1)), sinh);
    return CurveProjection.descend(this, point, t);
  }
}
