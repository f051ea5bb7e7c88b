package org.akin.io.brep.internal.geometry;

/** An ellipse or a circle in the xy plane of a frame, with its radii along x and y. */
public record Ellipse(Frame frame, double radiusX, double radiusY) implements Curve {
  /** Returns whether both radii are equal. */
  public boolean isCircle() {
    return radiusX == radiusY;
  }

  @Override
  public Vec point(double t) {
    return frame.point(radiusX * Math.cos(t), radiusY * Math.sin(t), 0);
  }

  @Override
  public Vec tangent(double t) {
    return frame.direction(-radiusX * Math.sin(t), radiusY * Math.cos(t), 0);
  }

  @Override
  public Range range() {
    return Range.TURN;
  }

  @Override
  public double[] breaks() {
    return new double[] {0, Math.PI / 2, Math.PI, 3 * Math.PI / 2};
  }

  @Override
  public double closest(Vec point) {
    Vec local = frame.local(point);
    double angle = Range.TURN.confine(Math.atan2(local.y() * radiusX, local.x() * radiusY));
    return isCircle() ? angle : CurveProjection.descend(this, point, angle);
  }
}
