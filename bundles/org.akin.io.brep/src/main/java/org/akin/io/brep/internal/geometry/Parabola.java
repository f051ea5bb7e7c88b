package org.akin.io.brep.internal.geometry;

/** A parabola with its apex at the origin of a frame and its focus on the x axis. */
public record Parabola(Frame frame, double focalDistance) implements Curve {
  @Override
  public Vec point(double t) {
    return frame.point(focalDistance * t * t, 2 * focalDistance * t, 0);
  }

  @Override
  public Vec tangent(double t) {
    return frame.direction(2 * focalDistance * t, 2 * focalDistance, 0);
  }

  @Override
  public Range range() {
    return Range.ENDLESS;
  }

  @Override
  public double closest(Vec point) {
    return CurveProjection.descend(this, point, frame.local(point).y() / (2 * focalDistance));
  }
}
