package org.akin.library.internal.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.akin.api.Mesh;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds a small box round a mesh, whatever its pose. It tries the principal axes and the frames
 * that the largest triangles suggest, and keeps the box of least area. For machined parts that is
 * the box on the drawing; for free forms it may be some percent larger than the smallest.
 */
final class TightBox {
  private static final int FACES = 4;
  private static final double PARALLEL = 0.99;
  private static final int STRIDE = 16;

  private final Mesh mesh;
  private final double[] points;
  private double[] best = new double[3];
  private double bestArea = Double.POSITIVE_INFINITY;

  TightBox(Mesh mesh, Vector3dc centre) {
    this.mesh = mesh;
    var used = new BitSet(mesh.vertexCount());
    for (int index : mesh.indices()) {
      used.set(index);
    }
    points = new double[3 * used.cardinality()];
    int next = 0;
    for (int v = used.nextSetBit(0); v >= 0; v = used.nextSetBit(v + 1)) {
      for (int axis = 0; axis < 3; axis++) {
        points[next++] = mesh.positions()[3 * v + axis] - centre.get(axis);
      }
    }
  }

  /** Returns the distance from the centre to the farthest vertex. */
  double reach() {
    double farthest = 0;
    for (int i = 0; i < points.length; i += 3) {
      double squared = Vector3d.lengthSquared(points[i], points[i + 1], points[i + 2]);
      farthest = squared > farthest ? squared : farthest;
    }
    return Math.sqrt(farthest);
  }

  /** Returns the sides of the box, shortest first. */
  double[] sides(Matrix3dc principal) {
    tryFrame(principal.getRow(0, new Vector3d()), principal.getRow(1, new Vector3d()));
    float[] areaNormals = areaNormals();
    List<Vector3d> normals = new ArrayList<>();
    while (normals.size() < FACES) {
      int triangle = largestTriangle(areaNormals, normals);
      if (triangle < 0) {
        break;
      }
      Vector3d normal = vector(areaNormals, triangle, new Vector3d()).normalize();
      for (int corner = 0; corner < 3; corner++) {
        tryFrame(normal, edge(triangle, corner, new Vector3d(), new Vector3d()));
      }
      for (Vector3d earlier : normals) {
        tryFrame(normal, earlier);
        tryFrame(earlier, normal);
      }
      normals.add(normal);
    }
    Arrays.sort(best);
    return best;
  }

  private float[] areaNormals() {
    var normals = new float[mesh.indices().length];
    var first = new Vector3d();
    var second = new Vector3d();
    var scratch = new Vector3d();
    for (int t = 0; t < mesh.triangleCount(); t++) {
      edge(t, 0, first, scratch).cross(edge(t, 1, second, scratch));
      normals[3 * t] = (float) first.x;
      normals[3 * t + 1] = (float) first.y;
      normals[3 * t + 2] = (float) first.z;
    }
    return normals;
  }

  /** Returns the largest triangle that faces none of the given ways, or -1. */
  private static int largestTriangle(float[] areaNormals, List<Vector3d> taken) {
    var normal = new Vector3d();
    int largest = -1;
    double largestSquared = 0;
    for (int t = 0; t < areaNormals.length / 3; t++) {
      double squared = vector(areaNormals, t, normal).lengthSquared();
      if (squared > largestSquared && !isParallel(normal.normalize(), taken)) {
        largest = t;
        largestSquared = squared;
      }
    }
    return largest;
  }

  private static boolean isParallel(Vector3d normal, List<Vector3d> others) {
    for (Vector3d other : others) {
      if (Math.abs(other.dot(normal)) > PARALLEL) {
        return true;
      }
    }
    return false;
  }

  private Vector3d edge(int triangle, int corner, Vector3d result, Vector3d scratch) {
    int[] indices = mesh.indices();
    return vector(mesh.positions(), indices[3 * triangle + (corner + 1) % 3], result)
        .sub(vector(mesh.positions(), indices[3 * triangle + corner], scratch));
  }

  private static Vector3d vector(float[] values, int index, Vector3d result) {
    return result.set(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
  }

  /** Measures in interleaved passes, so that a poor frame is dropped after a few points. */
  private void tryFrame(Vector3d x, Vector3d toward) {
    Vector3d z = x.cross(toward, new Vector3d()).normalize();
    if (!z.isFinite()) {
      return;
    }
    Vector3d[] axes = {x, z.cross(x, new Vector3d()), z};
    var low = new double[3];
    var high = new double[3];
    var sides = new double[3];
    double area = 0;
    for (int pass = 0; pass < STRIDE && area < bestArea; pass++) {
      for (int a = 0; a < 3; a++) {
        for (int i = 3 * pass; i < points.length; i += 3 * STRIDE) {
          double along = axes[a].dot(points[i], points[i + 1], points[i + 2]);
          low[a] = along < low[a] ? along : low[a];
          high[a] = along > high[a] ? along : high[a];
        }
        sides[a] = high[a] - low[a];
      }
      area = sides[0] * sides[1] + sides[1] * sides[2] + sides[2] * sides[0];
    }
    if (area < bestArea) {
      bestArea = area;
      best = sides;
    }
  }
}
