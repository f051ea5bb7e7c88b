package org.akin.io.brep.internal.geometry;

/** A point in the parameter plane of a surface. Axis 0 is u and axis 1 is v. */
public record Uv(double u, double v) {
  public static final Uv ZERO = new Uv(0, 0);

  /** Returns the point with one value on the given axis and another on the other axis. */
  public static Uv of(int axis, double value, double other) {
    return axis == 0 ? new Uv(value, other) : new Uv(other, value);
  }

  /** Returns one coordinate. */
  public double get(int axis) {
    return axis == 0 ? u : v;
  }

  /** Returns the sum. */
  public Uv plus(Uv other) {
    return new Uv(u + other.u, v + other.v);
  }

  /** Returns the difference. */
  public Uv minus(Uv other) {
    return new Uv(u - other.u, v - other.v);
  }

  /** Returns the point that lies a share of the way to the other. */
  public Uv toward(Uv other, double share) {
    return new Uv(u + share * (other.u - u), v + share * (other.v - v));
  }

  /** Returns the signed area of the parallelogram of two vectors. */
  public double cross(Uv other) {
    return u * other.v - v * other.u;
  }
}
