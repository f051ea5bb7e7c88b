package org.akin.geometry.intrinsic;

import org.joml.Matrix3d;
import org.joml.Vector3d;

/** A weighted sum of squared distances to planes (Garland and Heckbert, 1997). */
final class Quadric {
  /** The pull towards the origin, relative to that of the planes. It settles flat regions. */
  private static final double ANCHORING = 4e-3;

  private final Matrix3d normals = new Matrix3d().zero();
  private final Vector3d offsets = new Vector3d();

  void clear() {
    normals.zero();
    offsets.zero();
  }

  /** Adds the plane of all x with normal . x = offset, weighted by the length of its normal. */
  void add(Vector3d normal, double offset) {
    double length = normal.length();
    if (length == 0) {
      return;
    }
    double x = normal.x / length;
    double y = normal.y / length;
    double z = normal.z / length;
    normals.m00 += x * normal.x;
    normals.m01 += x * normal.y;
    normals.m02 += x * normal.z;
    normals.m11 += y * normal.y;
    normals.m12 += y * normal.z;
    normals.m22 += z * normal.z;
    offsets.add(x * offset, y * offset, z * offset);
  }

  /** Finds the point nearest to the planes, and of several such the one nearest to the origin. */
  Vector3d minimum(Vector3d into) {
    Matrix3d n = normals;
    double trace = n.m00 + n.m11 + n.m22;
    if (trace == 0) {
      return into.zero();
    }
    double pull = ANCHORING * trace;
    return new Matrix3d(
            n.m00 + pull, n.m01, n.m02, n.m01, n.m11 + pull, n.m12, n.m02, n.m12, n.m22 + pull)
        .invert()
        .transform(offsets, into);
  }
}
