package org.akin.api;

/**
 * An affine map, as the top three rows of a 4x4 matrix that multiplies column vectors: the new x is
 * {@code xx * x + xy * y + xz * z + tx}.
 */
public record Transform(
    double xx,
    double xy,
    double xz,
    double tx,
    double yx,
    double yy,
    double yz,
    double ty,
    double zx,
    double zy,
    double zz,
    double tz) {
  /** Leaves every point where it is. */
  public static final Transform IDENTITY = scaling(1);

  /** Returns a move by the given vector. */
  public static Transform translation(double x, double y, double z) {
    return new Transform(1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z);
  }

  /** Returns a uniform scaling about the origin. */
  public static Transform scaling(double factor) {
    return scaling(factor, factor, factor);
  }

  /** Returns a scaling along the axes; a negative factor reflects. */
  public static Transform scaling(double x, double y, double z) {
    return new Transform(x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0);
  }

  /** Returns the x of the mapped point. */
  public double x(double x, double y, double z) {
    return xx * x + xy * y + xz * z + tx;
  }

  /** Returns the y of the mapped point. */
  public double y(double x, double y, double z) {
    return yx * x + yy * y + yz * z + ty;
  }

  /** Returns the z of the mapped point. */
  public double z(double x, double y, double z) {
    return zx * x + zy * y + zz * z + tz;
  }

  /** Returns the map that applies this one first and {@code next} after it. */
  public Transform then(Transform next) {
    return new Transform(
        next.xx * xx + next.xy * yx + next.xz * zx,
        next.xx * xy + next.xy * yy + next.xz * zy,
        next.xx * xz + next.xy * yz + next.xz * zz,
        next.x(tx, ty, tz),
        next.yx * xx + next.yy * yx + next.yz * zx,
        next.yx * xy + next.yy * yy + next.yz * zy,
        next.yx * xz + next.yy * yz + next.yz * zz,
        next.y(tx, ty, tz),
        next.zx * xx + next.zy * yx + next.zz * zx,
        next.zx * xy + next.zy * yy + next.zz * zy,
        next.zx * xz + next.zy * yz + next.zz * zz,
        next.z(tx, ty, tz));
  }

  /** Returns the factor by which volumes grow; it is negative for a reflection. */
  public double determinant() {
    return xx * (yy * zz - yz * zy) - xy * (yx * zz - yz * zx) + xz * (yx * zy - yy * zx);
  }

  /** Returns the factor by which lengths grow; for an uneven scaling, the geometric mean. */
  public double scale() {
    return Math.cbrt(Math.abs(determinant()));
  }

  /** Returns the 4x4 matrix, row by row. */
  public double[] rows() {
    return new double[] {xx, xy, xz, tx, yx, yy, yz, ty, zx, zy, zz, tz, 0, 0, 0, 1};
  }
}
