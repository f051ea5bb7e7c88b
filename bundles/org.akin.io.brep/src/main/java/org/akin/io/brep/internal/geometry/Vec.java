package org.akin.io.brep.internal.geometry;

import java.util.List;
import org.akin.api.Transform;

/** A point or a direction in space. */
public record Vec(double x, double y, double z) {
  /** No part reaches this far from its origin, in mm. */
  public static final double FARTHEST = 1e12;

  public static final Vec ZERO = new Vec(0, 0, 0);
  public static final Vec X = new Vec(1, 0, 0);
  public static final Vec Y = new Vec(0, 1, 0);
  public static final Vec Z = new Vec(0, 0, 1);

  /** Returns the mean of some points. */
  public static Vec mean(List<Vec> points) {
    return points.stream().reduce(ZERO, Vec::plus).times(1.0 / points.size());
  }

  /** Returns how far the farthest of some points lies from their mean, or 0 if there are none. */
  public static double radius(List<Vec> points) {
    return points.stream().mapToDouble(mean(points)::distance).max().orElse(0);
  }

  /** Returns twice the area of a polygon times its normal, by Newell's method. */
  public static Vec areaNormal(List<Vec> polygon) {
    Vec first = polygon.getFirst();
    Vec normal = ZERO;
    for (int i = 2; i < polygon.size(); i++) {
      normal = normal.plus(polygon.get(i - 1).minus(first).cross(polygon.get(i).minus(first)));
    }
    return normal;
  }

  /** Returns the sum. */
  public Vec plus(Vec other) {
    return new Vec(x + other.x, y + other.y, z + other.z);
  }

  /** Returns the sum with a multiple of the other vector. */
  public Vec plus(double factor, Vec other) {
    return new Vec(x + factor * other.x, y + factor * other.y, z + factor * other.z);
  }

  /** Returns the difference. */
  public Vec minus(Vec other) {
    return new Vec(x - other.x, y - other.y, z - other.z);
  }

  /** Returns a multiple. */
  public Vec times(double factor) {
    return new Vec(factor * x, factor * y, factor * z);
  }

  /** Returns the point halfway to the other. */
  public Vec midway(Vec other) {
    return plus(other).times(0.5);
  }

  /** Returns the dot product. */
  public double dot(Vec other) {
    return x * other.x + y * other.y + z * other.z;
  }

  /** Returns the cross product. */
  public Vec cross(Vec other) {
    return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  /** Returns the length. */
  public double length() {
    return Math.sqrt(dot(this));
  }

  /** Returns the direction with length 1, or {@link #ZERO} if there is none. */
  public Vec unit() {
    double length = length();
    return length > 0 ? times(1 / length) : ZERO;
  }

  /** Returns the part of this vector that is square to a unit axis. */
  public Vec across(Vec axis) {
    return plus(-dot(axis), axis);
  }

  /** Returns the distance to a point. */
  public double distance(Vec other) {
    return minus(other).length();
  }

  /** Returns the distance to the segment between two points. */
  public double distance(Vec from, Vec to) {
    Vec along = to.minus(from);
    Vec offset = minus(from);
    double share = offset.dot(along) / along.dot(along);
    return share > 0 ? offset.plus(-Math.min(share, 1), along).length() : offset.length();
  }

  /** Returns the mapped point. */
  public Vec transformed(Transform transform) {
    return new Vec(transform.x(x, y, z), transform.y(x, y, z), transform.z(x, y, z));
  }

  /** Returns the mapped direction, which no translation changes. */
  public Vec turned(Transform t) {
    return new Vec(
        t.xx() * x + t.xy() * y + t.xz() * z,
        t.yx() * x + t.yy() * y + t.yz() * z,
        t.zx() * x + t.zy() * y + t.zz() * z);
  }
}
