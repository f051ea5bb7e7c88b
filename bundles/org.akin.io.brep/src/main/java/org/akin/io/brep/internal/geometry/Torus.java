package org.akin.io.brep.internal.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A circle of radius {@code minor} swept about the z axis of a frame at distance {@code major}. The
 * angle about the axis is u, and the angle about the circle is v.
 *
 * <p>If the circle reaches the axis, only its part on the positive side is swept, from pole to
 * pole. That gives an apple for a positive major radius, a sphere for 0, and a lemon for a negative
 * one.
 */
public record Torus(Frame frame, double major, double minor) implements Surface {
  /**
   * The axes that a sphere may take, in its own frame: those of a cube's faces, edges and corners.
   */
  private static final int[][] SPHERE_AXES = {
    {0, 0, 1},
    {1, 0, 0},
    {0, 1, 0},
    {1, 1, 0},
    {1, -1, 0},
    {1, 0, 1},
    {1, 0, -1},
    {0, 1, 1},
    {0, 1, -1},
    {1, 1, 1},
    {1, 1, -1},
    {1, -1, 1},
    {1, -1, -1}
  };

  /** Returns whether this is a sphere. */
  public boolean isSphere() {
    return major == 0;
  }

  private boolean hasPoles() {
    return Math.abs(major) < minor * (1 + 1e-7);
  }

  @Override
  public Jet jet(Uv at) {
    double cos = Math.cos(at.u());
    double sin = Math.sin(at.u());
    double out = minor * Math.cos(at.v());
    double up = minor * Math.sin(at.v());
    double r = major + out;
    return new Jet(
        frame.point(r * cos, r * sin, up),
        frame.direction(-r * sin, r * cos, 0),
        frame.direction(-up * cos, -up * sin, out));
  }

  @Override
  public Range range(int axis) {
    if (axis == 0 || !hasPoles()) {
      return Range.TURN;
    }
    double pole = Math.acos(Math.clamp(-major / minor, -1, 1));
    return new Range(-pole, pole, false);
  }

  @Override
  public Uv closest(Vec point, @Nullable Uv near, double enough) {
    Vec local = frame.local(point);
    double side = major < 0 && !hasPoles() ? -1 : 1;
    double r = side * Math.sqrt(local.x() * local.x() + local.y() * local.y());
    return new Uv(Math.atan2(side * local.y(), side * local.x()), Math.atan2(local.z(), r - major));
  }

  @Override
  public boolean isCircular(int axis) {
    return true;
  }

  @Override
  public List<Pole> poles() {
    if (!hasPoles()) {
      return List.of();
    }
    double pole = range(1).max();
    double height = minor * Math.sin(pole);
    return List.of(
        new Pole(1, -pole, frame.point(0, 0, -height)),
        new Pole(1, pole, frame.point(0, 0, height)));
  }

  /**
   * A sphere turns its poles away from the boundary. Between apple and lemon the boundary decides,
   * because exporters do not agree on how to say which they mean.
   */
  @Override
  public Surface fittedTo(List<Vec> boundary) {
    if (isSphere()) {
      return new Torus(Frame.of(frame.origin(), clearestAxis(boundary), frame.x()), 0, minor);
    }
    // Its own parameters would reach that other part across the axis, where the normal turns over.
    var mirrored = new Frame(frame.origin(), frame.x(), frame.y().times(-1), frame.z());
    var other = new Torus(mirrored, -major, minor);
    return hasPoles() && other.miss(boundary) < miss(boundary) / 2 - 1e-9 ? other : this;
  }

  private Vec clearestAxis(List<Vec> boundary) {
    Vec best = frame.z();
    double lowest = Double.POSITIVE_INFINITY;
    for (int[] local : SPHERE_AXES) {
      Vec axis = frame.direction(local[0], local[1], local[2]).unit();
      double highest = 0;
      for (Vec point : boundary) {
        highest = Math.max(highest, Math.abs(point.minus(frame.origin()).dot(axis)));
      }
      if (highest < lowest - 1e-4 * minor) {
        lowest = highest;
        best = axis;
      }
    }
    return best;
  }
}
