package org.akin.normalization.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Finds the rotation in which a surface is most rectilinear: where the summed area of its
 * projections on the three coordinate planes is least (Lian, Rosin and Sun, "Rectilinearity of 3D
 * meshes", 2010). That sum is the L1 length of the area-weighted normals.
 *
 * <p>The source searches with a genetic algorithm. Here the search is deterministic: it tries a
 * grid of rotations and the frames of the largest faces, and refines the best few by iteratively
 * reweighted least squares.
 */
final class Rectilinearity {
  private static final List<Matrix3dc> GRID = grid();
  private static final int LARGEST_FACES = 5;
  private static final int REFINED = 6;
  private static final int STEPS = 14;

  private final List<Vector3d> normals;
  private final double[] flat;

  private record Candidate(Matrix3dc rotation, double cost) {}

  private Rectilinearity(List<Vector3d> normals) {
    this.normals = normals;
    this.flat = new double[4 * normals.size()];
    for (int i = 0; i < normals.size(); i++) {
      Vector3d n = normals.get(i);
      System.arraycopy(new double[] {n.x, n.y, n.z, n.length()}, 0, flat, 4 * i, 4);
    }
  }

  /** Returns the best rotation for the {@link NormalBins binned} normals. */
  static Matrix3dc best(List<Vector3d> normals) {
    var search = new Rectilinearity(normals);
    Comparator<Candidate> byCost = Comparator.comparingDouble(Candidate::cost);
    return search.starts().stream()
        .map(search::candidate)
        .sorted(byCost)
        .limit(REFINED)
        .map(search::refine)
        .min(byCost)
        .orElseThrow()
        .rotation();
  }

  /** Covers the rotations that no symmetry of the cube brings nearer the identity, 15° apart. */
  private static List<Matrix3dc> grid() {
    List<Matrix3dc> grid = new ArrayList<>();
    double step = 2 * (Math.sqrt(2) - 1) / 7;
    for (int x = -3; x <= 3; x++) {
      for (int y = -3; y <= 3; y++) {
        for (int z = -3; z <= 3; z++) {
          if ((Math.abs(x) + Math.abs(y) + Math.abs(z)) * step <= 1) {
            grid.add(
                new Matrix3d().set(new Quaterniond(x * step, y * step, z * step, 1).normalize()));
          }
        }
      }
    }
    return List.copyOf(grid);
  }

  private List<Matrix3dc> starts() {
    List<Matrix3dc> starts = new ArrayList<>(GRID);
    for (int i = 0; i < Math.min(LARGEST_FACES, normals.size()); i++) {
      Vector3d x = normals.get(i).normalize(new Vector3d());
      for (int j = 0; j < Math.min(LARGEST_FACES, normals.size()); j++) {
        Vector3d z = normals.get(j).normalize(new Vector3d()).cross(x);
        if (z.length() > 0.1) {
          z.normalize();
          starts.add(new Matrix3d(x, z.cross(x, new Vector3d()), z).transpose());
        }
      }
    }
    return starts;
  }

  private Candidate candidate(Matrix3dc r) {
    double cost = 0;
    for (int i = 0; i < flat.length; i += 4) {
      cost +=
          Math.abs(r.m00() * flat[i] + r.m10() * flat[i + 1] + r.m20() * flat[i + 2])
              + Math.abs(r.m01() * flat[i] + r.m11() * flat[i + 1] + r.m21() * flat[i + 2])
              + Math.abs(r.m02() * flat[i] + r.m12() * flat[i + 1] + r.m22() * flat[i + 2]);
    }
    return new Candidate(r, cost);
  }

  /** Rounds the cost's kinks less at each step, so that it ends in one rather than beside it. */
  private Candidate refine(Candidate start) {
    var rotation = new Matrix3d(start.rotation());
    double rounding = 0.1;
    for (int step = 0; step < STEPS; step++, rounding *= 0.65) {
      Vector3d turn = gaussNewtonStep(rotation, rounding);
      new Matrix3d()
          .set(new Quaterniond(turn.x / 2, turn.y / 2, turn.z / 2, 1).normalize())
          .mul(rotation, rotation);
    }
    Candidate refined = candidate(rotation);
    return refined.cost() < start.cost() ? refined : start;
  }

  private Vector3d gaussNewtonStep(Matrix3dc rotation, double rounding) {
    var n = new Vector3d();
    var gradient = new Vector3d();
    var h = new Matrix3d().scaling(1e-6);
    for (int i = 0; i < flat.length; i += 4) {
      n.set(flat[i], flat[i + 1], flat[i + 2]).mul(rotation);
      double floor = rounding * flat[i + 3];
      double wx = 1 / (Math.abs(n.x) + floor);
      double wy = 1 / (Math.abs(n.y) + floor);
      double wz = 1 / (Math.abs(n.z) + floor);
      gradient.add(n.y * n.z * (wz - wy), n.z * n.x * (wx - wz), n.x * n.y * (wy - wx));
      h.m00 += wy * n.z * n.z + wz * n.y * n.y;
      h.m11 += wz * n.x * n.x + wx * n.z * n.z;
      h.m22 += wx * n.y * n.y + wy * n.x * n.x;
      h.m01 -= wz * n.x * n.y;
      h.m02 -= wy * n.x * n.z;
      h.m12 -= wx * n.y * n.z;
    }
    h.m10(h.m01).m20(h.m02).m21(h.m12);
    // The reweighted curvature overstates the true one, so a longer step converges sooner.
    return h.invert().transform(gradient).mul(-1.8);
  }
}
