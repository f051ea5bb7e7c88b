package org.akin.io.brep.internal.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cone about the z axis of a frame, or a cylinder if the slope is 0. The angle is u and the
 * height is v. Beyond the apex the radius is negative, which gives the other nappe.
 *
 * @param radius the radius at height 0
 * @param slope the growth of the radius with height
 */
public record Cone(Frame frame, double radius, double slope) implements Surface {
  @Override
  public Jet jet(Uv at) {
    double cos = Math.cos(at.u());
    double sin = Math.sin(at.u());
    double r = radius + slope * at.v();
    return new Jet(
        frame.point(r * cos, r * sin, at.v()),
        frame.direction(-r * sin, r * cos, 0),
        frame.direction(slope * cos, slope * sin, 1));
  }

  @Override
  public Range range(int axis) {
    return axis == 0 ? Range.TURN : Range.ENDLESS;
  }

  @Override
  public Uv closest(Vec point, @Nullable Uv near, double enough) {
    Vec local = frame.local(point);
    double side = radius + slope * local.z() < 0 ? -1 : 1;
    double r = side * Math.sqrt(local.x() * local.x() + local.y() * local.y());
    return new Uv(
        Math.atan2(side * local.y(), side * local.x()),
        (local.z() + slope * (r - radius)) / (1 + slope * slope));
  }

  @Override
  public boolean isStraight(int axis) {
    return axis == 1;
  }

  @Override
  public boolean isCircular(int axis) {
    return axis == 0;
  }

  @Override
  public List<Pole> poles() {
    return slope == 0
        ? List.of()
        : List.of(new Pole(1, -radius / slope, frame.point(0, 0, -radius / slope)));
  }
}
