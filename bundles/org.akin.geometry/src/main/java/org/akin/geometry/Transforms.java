package org.akin.geometry;

import java.util.random.RandomGenerator;
import org.akin.api.Transform;
import org.joml.Matrix3dc;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Quaterniond;

/** Joins the API's {@link Transform} to JOML, which does the algebra. */
public final class Transforms {
  private Transforms() {}

  /** Returns the same map as a JOML matrix. */
  public static Matrix4x3d matrix(Transform t) {
    return new Matrix4x3d(
        t.xx(), t.yx(), t.zx(), t.xy(), t.yy(), t.zy(), t.xz(), t.yz(), t.zz(), t.tx(), t.ty(),
        t.tz());
  }

  /** Returns the map of a JOML matrix. */
  public static Transform of(Matrix4x3dc m) {
    return new Transform(
        m.m00(), m.m10(), m.m20(), m.m30(), m.m01(), m.m11(), m.m21(), m.m31(), m.m02(), m.m12(),
        m.m22(), m.m32());
  }

  /** Returns the linear map of a JOML matrix. */
  public static Transform of(Matrix3dc m) {
    return of(new Matrix4x3d(m));
  }

  /** Returns the map that undoes the given one. */
  public static Transform inverse(Transform transform) {
    return of(matrix(transform).invert());
  }

  /** Returns a rotation by an angle in radians about an axis through the origin. */
  public static Transform rotation(double angle, double x, double y, double z) {
    return of(new Matrix4x3d().rotation(new Quaterniond().rotationAxis(angle, x, y, z)));
  }

  /** Returns a rotation drawn evenly from all rotations. */
  public static Transform randomRotation(RandomGenerator random) {
    var turn =
        new Quaterniond(
            random.nextGaussian(),
            random.nextGaussian(),
            random.nextGaussian(),
            random.nextGaussian());
    return of(new Matrix4x3d().rotation(turn.normalize()));
  }
}
