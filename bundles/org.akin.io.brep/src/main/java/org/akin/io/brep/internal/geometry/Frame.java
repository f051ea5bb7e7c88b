package org.akin.io.brep.internal.geometry;

import java.util.function.UnaryOperator;
import org.akin.api.AkinException;
import org.akin.api.Transform;

/** An origin with three unit axes that are square to each other. */
public record Frame(Vec origin, Vec x, Vec y, Vec z) {
  /**
   * Returns the right-handed frame about an axis. Its x is as near to {@code reference} as it can
   * be, or arbitrary if that is zero or parallel to the axis.
   */
  public static Frame of(Vec origin, Vec axis, Vec reference) {
    Vec z = axis.unit();
    if (!(z.length() > 0.5)) {
      throw new AkinException("an axis has no direction");
    }
    Vec x = reference.unit().across(z);
    if (x.length() < 1e-9) {
      x = (Math.abs(z.x()) < 1 - 1e-9 ? Vec.X : Vec.Y).across(z);
    }
    return new Frame(origin, x.unit(), z.cross(x.unit()), z);
  }

  /** Returns the point with these local coordinates. */
  public Vec point(double a, double b, double c) {
    return origin.plus(direction(a, b, c));
  }

  /** Returns the direction with these local coordinates. */
  public Vec direction(double a, double b, double c) {
    return x.times(a).plus(b, y).plus(c, z);
  }

  /** Returns the local coordinates of a point. */
  public Vec local(Vec point) {
    Vec offset = point.minus(origin);
    return new Vec(offset.dot(x), offset.dot(y), offset.dot(z));
  }

  /** Returns the mapped frame. The map's scale is left out of the axes, for lengths to take. */
  public Frame transformed(Transform map) {
    Vec moved = origin.transformed(map);
    UnaryOperator<Vec> turned = axis -> axis.turned(map).times(1 / map.scale());
    return new Frame(moved, turned.apply(x), turned.apply(y), turned.apply(z));
  }

  /** Returns the map from local coordinates to those that the frame is given in. */
  public Transform placement() {
    return new Transform(
        x.x(),
        y.x(),
        z.x(),
        origin.x(),
        x.y(),
        y.y(),
        z.y(),
        origin.y(),
        x.z(),
        y.z(),
        z.z(),
        origin.z());
  }
}
