package org.akin.normalization.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.akin.api.Mesh;
import org.joml.Matrix3dc;
import org.joml.Vector3d;

/**
 * Sums a mesh's normals in bins of about five degrees, a normal and its opposite alike. What
 * follows then costs the same for any mesh, and hardly depends on how a face was triangulated.
 */
final class NormalBins {
  /** Odd, so that an axis lies in the middle of a bin. */
  private static final int SIDE = 15;

  private NormalBins() {}

  /** Returns the sums in the given frame, heaviest first; their lengths add up to 1. */
  static List<Vector3d> of(Mesh mesh, Matrix3dc frame) {
    float[] p = mesh.positions();
    int[] t = mesh.indices();
    var sums = new double[3 * 3 * SIDE * SIDE];
    var n = new Vector3d();
    for (int i = 0; i < t.length; i += 3) {
      int a = 3 * t[i];
      int b = 3 * t[i + 1];
      int c = 3 * t[i + 2];
      n.set(p[b] - p[a], p[b + 1] - p[a + 1], p[b + 2] - p[a + 2])
          .cross(p[c] - p[a], p[c + 1] - p[a + 1], p[c + 2] - p[a + 2])
          .mul(frame);
      int axis = n.maxComponent();
      double major = n.get(axis);
      if (major != 0) {
        int bin =
            3
                * ((axis * SIDE + cell(n.get((axis + 1) % 3) / major)) * SIDE
                    + cell(n.get((axis + 2) % 3) / major));
        double sign = Math.signum(major);
        sums[bin] += sign * n.x;
        sums[bin + 1] += sign * n.y;
        sums[bin + 2] += sign * n.z;
      }
    }
    List<Vector3d> normals = new ArrayList<>();
    double total = 0;
    for (int bin = 0; bin < sums.length; bin += 3) {
      var sum = new Vector3d(sums[bin], sums[bin + 1], sums[bin + 2]);
      if (sum.lengthSquared() > 0) {
        normals.add(sum);
        total += sum.length();
      }
    }
    for (Vector3d normal : normals) {
      normal.div(total);
    }
    normals.sort(Comparator.comparingDouble(normal -> -normal.lengthSquared()));
    return normals;
  }

  private static int cell(double slope) {
    return Math.min((int) ((slope + 1) * SIDE / 2), SIDE - 1);
  }
}
