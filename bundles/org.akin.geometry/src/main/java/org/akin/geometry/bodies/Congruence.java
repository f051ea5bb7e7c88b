package org.akin.geometry.bodies;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.akin.api.Transform;
import org.akin.geometry.Transforms;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds the rigid motion, never a reflection, that takes one piece's triangles onto another's.
 *
 * <p>The centroid and two far-flung vertices fix a frame in the original. Each pair of vertices at
 * the same distances in the copy gives a motion, which counts only if every vertex lands on a
 * vertex and every triangle on a triangle, in whatever order they are listed. So it errs toward
 * "not a copy": for another tessellation of the same solid, and when the effort is used up.
 */
final class Congruence {
  /** A direction that no row of vertices in a designed part is likely to be square to. */
  private static final Vector3dc SKEW = new Vector3d(0.5377, 0.3188, 0.7806).normalize();

  private static final double AREA_TOLERANCE = 1e-3;

  private final Piece original;
  private final Piece copy;
  private final Effort effort;
  private final double tolerance;
  private final int[] byHeight;
  private final double[] heights;

  private Congruence(Piece original, Piece copy, Effort effort) {
    this.original = original;
    this.copy = copy;
    this.effort = effort;
    tolerance = Math.max(original.tolerance(), copy.tolerance());
    double[] unsorted = vertices(copy).mapToDouble(v -> arm(copy, v).dot(SKEW)).toArray();
    byHeight =
        vertices(copy)
            .boxed()
            .sorted(Comparator.comparingDouble(v -> unsorted[v]))
            .mapToInt(v -> v)
            .toArray();
    heights = Arrays.stream(byHeight).mapToDouble(v -> unsorted[v]).toArray();
  }

  static Optional<Transform> motion(Piece original, Piece copy, Effort effort) {
    boolean possible =
        original.mesh().vertexCount() == copy.mesh().vertexCount()
            && original.mesh().triangleCount() == copy.mesh().triangleCount()
            && Math.abs(original.mass().area() / copy.mass().area() - 1) < AREA_TOLERANCE
            && effort.spend(20L * copy.mesh().vertexCount());
    return possible ? new Congruence(original, copy, effort).search() : Optional.empty();
  }

  private Optional<Transform> search() {
    int far = largest(v -> arm(original, v).length());
    Vector3d farArm = arm(original, far);
    int wide = largest(v -> arm(original, v).cross(farArm).length());
    Vector3d wideArm = arm(original, wide);
    Matrix4x3d intoFrame = frame(farArm, wideArm).transpose3x3();
    int[] seconds = atRadius(wideArm.length(), wide);
    for (int first : atRadius(farArm.length(), far)) {
      if (!effort.spend(seconds.length)) {
        break;
      }
      for (int second : seconds) {
        double span = arm(copy, first).distance(arm(copy, second));
        if (Math.abs(span - farArm.distance(wideArm)) <= tolerance) {
          Matrix4x3d turn = frame(arm(copy, first), arm(copy, second)).mul(intoFrame);
          if (fits(turn)) {
            Vector3d back = original.mass().centroid().negate(new Vector3d());
            return Optional.of(
                Transforms.of(turn.setTranslation(copy.mass().centroid()).translate(back)));
          }
        }
      }
    }
    return Optional.empty();
  }

  private int largest(IntToDoubleFunction measure) {
    return vertices(original)
        .reduce(0, (a, b) -> measure.applyAsDouble(b) > measure.applyAsDouble(a) ? b : a);
  }

  /** Most copies keep their original's order of vertices, so the same number is tried first. */
  private int[] atRadius(double radius, int likeliest) {
    return vertices(copy)
        .map(v -> (v + likeliest) % byHeight.length)
        .filter(v -> Math.abs(arm(copy, v).length() - radius) <= tolerance)
        .toArray();
  }

  private boolean fits(Matrix4x3d turn) {
    if (!effort.spend(byHeight.length)) {
      return false;
    }
    var landing = new int[byHeight.length];
    for (int v = 0; v < landing.length; v++) {
      Vector3d turned = turn.transformDirection(arm(original, v));
      landing[v] = turned.distance(arm(copy, v)) <= tolerance ? v : nearest(turned);
      if (landing[v] < 0) {
        return false;
      }
    }
    int[] moved = Arrays.stream(original.mesh().indices()).map(v -> landing[v]).toArray();
    return hashOfTriangles(moved) == hashOfTriangles(copy.mesh().indices());
  }

  /** Returns the copy's nearest vertex within the tolerance, or -1. */
  private int nearest(Vector3d point) {
    double height = point.dot(SKEW);
    int found = Arrays.binarySearch(heights, height - tolerance);
    int nearest = -1;
    double least = tolerance;
    for (int i = found < 0 ? -found - 1 : found;
        i < heights.length && heights[i] <= height + tolerance && effort.spend(1);
        i++) {
      double distance = arm(copy, byHeight[i]).distance(point);
      if (distance <= least) {
        least = distance;
        nearest = byHeight[i];
      }
    }
    return nearest;
  }

  /** Returns a hash that depends neither on the order of the triangles nor on that of corners. */
  private static long hashOfTriangles(int[] indices) {
    long sum = 0;
    for (int i = 0; i < indices.length; i += 3) {
      sum +=
          Shells.mix(
              Shells.mix(indices[i]) + Shells.mix(indices[i + 1]) + Shells.mix(indices[i + 2]));
    }
    return sum;
  }

  private static Matrix4x3d frame(Vector3d along, Vector3d toward) {
    Vector3d x = along.normalize(new Vector3d());
    Vector3d z = x.cross(toward, new Vector3d()).normalize();
    return new Matrix4x3d().set(x, z.cross(x, new Vector3d()), z, new Vector3d());
  }

  private static IntStream vertices(Piece piece) {
    return IntStream.range(0, piece.mesh().vertexCount());
  }

  /** Returns the vector from a piece's centroid to a vertex. */
  private static Vector3d arm(Piece piece, int vertex) {
    float[] p = piece.mesh().positions();
    return new Vector3d(p[3 * vertex], p[3 * vertex + 1], p[3 * vertex + 2])
        .sub(piece.mass().centroid());
  }
}
