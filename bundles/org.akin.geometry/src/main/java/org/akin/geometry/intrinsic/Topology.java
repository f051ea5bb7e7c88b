package org.akin.geometry.intrinsic;

import java.util.Arrays;
import org.akin.api.Mesh;
import org.joml.Vector3d;

/**
 * How the triangles of a welded mesh meet. The mesh may be open, non-manifold and wound in any way.
 *
 * <p>A corner is a place in the mesh's index array. Each corner faces one edge of its triangle.
 */
final class Topology {
  /** Stands for the corner across an edge that has one triangle. */
  static final int BORDER = -1;

  /** Stands for the corner across an edge that has more than two triangles. */
  static final int BRANCH = -2;

  private final Mesh mesh;
  private final int[] indices;
  private final int[] fanStarts;
  private final int[] fans;
  private final int[] edgeFacing;
  private final int[] firstCorners;
  private final int[] secondCorners;
  private int edgeCount;

  Topology(Mesh mesh) {
    this.mesh = mesh;
    indices = mesh.indices();
    fanStarts = new int[mesh.vertexCount() + 1];
    for (int vertex : indices) {
      fanStarts[vertex]++;
    }
    for (int vertex = 1; vertex < fanStarts.length; vertex++) {
      fanStarts[vertex] += fanStarts[vertex - 1];
    }
    fans = new int[indices.length];
    for (int corner = indices.length - 1; corner >= 0; corner--) {
      fans[--fanStarts[indices[corner]]] = corner;
    }
    edgeFacing = new int[indices.length];
    firstCorners = new int[indices.length];
    secondCorners = new int[indices.length];
    var edgeTo = new int[mesh.vertexCount()];
    Arrays.fill(edgeTo, -1);
    for (int vertex = 0; vertex < edgeTo.length; vertex++) {
      numberEdgesFrom(vertex, edgeTo);
    }
  }

  /** Numbers the edges to higher vertices. An entry of edgeTo below the first of them is stale. */
  private void numberEdgesFrom(int vertex, int[] edgeTo) {
    int first = edgeCount;
    for (int i = 2 * fanStart(vertex); i < 2 * fanEnd(vertex); i++) {
      int corner = fans[i >> 1];
      int other = indices[(i & 1) == 0 ? next(corner) : previous(corner)];
      int facing = (i & 1) == 0 ? previous(corner) : next(corner);
      if (other < vertex) {
        continue;
      }
      if (edgeTo[other] < first) {
        edgeTo[other] = edgeCount;
        firstCorners[edgeCount] = facing;
        secondCorners[edgeCount++] = BORDER;
      } else {
        secondCorners[edgeTo[other]] = secondCorners[edgeTo[other]] == BORDER ? facing : BRANCH;
      }
      edgeFacing[facing] = edgeTo[other];
    }
  }

  /** Returns a mesh without the triangles that name a vertex twice and without unused vertices. */
  static Mesh compact(float[] positions, int[] indices) {
    var numbers = new int[positions.length / 3];
    var keptPositions = new float[positions.length];
    var kept = new int[indices.length];
    int vertices = 0;
    int corners = 0;
    for (int i = 0; i < indices.length; i += 3) {
      if (isDegenerate(indices[i], indices[i + 1], indices[i + 2])) {
        continue;
      }
      for (int corner = i; corner < i + 3; corner++) {
        int vertex = indices[corner];
        if (numbers[vertex] == 0) {
          System.arraycopy(positions, 3 * vertex, keptPositions, 3 * vertices, 3);
          numbers[vertex] = ++vertices;
        }
        kept[corners++] = numbers[vertex] - 1;
      }
    }
    return new Mesh(Arrays.copyOf(keptPositions, 3 * vertices), Arrays.copyOf(kept, corners));
  }

  static boolean isDegenerate(int a, int b, int c) {
    return a == b || b == c || c == a;
  }

  static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }

  static int previous(int corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
  }

  static Vector3d load(float[] positions, int vertex, Vector3d into) {
    return into.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  static double distance(float[] positions, int a, int b) {
    double x = positions[3 * a] - positions[3 * b];
    double y = positions[3 * a + 1] - positions[3 * b + 1];
    double z = positions[3 * a + 2] - positions[3 * b + 2];
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Returns the normal of a triangle, with twice its area as length. */
  static Vector3d normal(float[] positions, int a, int b, int c, Vector3d into) {
    return load(positions, b, into)
        .sub(positions[3 * a], positions[3 * a + 1], positions[3 * a + 2])
        .cross(
            (double) positions[3 * c] - positions[3 * a],
            (double) positions[3 * c + 1] - positions[3 * a + 1],
            (double) positions[3 * c + 2] - positions[3 * a + 2]);
  }

  /** Returns a third of the area of the triangles round each vertex. */
  static double[] vertexAreas(Mesh mesh) {
    int[] t = mesh.indices();
    var areas = new double[mesh.vertexCount()];
    var normal = new Vector3d();
    for (int i = 0; i < t.length; i += 3) {
      double third = normal(mesh.positions(), t[i], t[i + 1], t[i + 2], normal).length() / 6;
      areas[t[i]] += third;
      areas[t[i + 1]] += third;
      areas[t[i + 2]] += third;
    }
    return areas;
  }

  Mesh mesh() {
    return mesh;
  }

  int edgeCount() {
    return edgeCount;
  }

  /** Returns where a vertex's corners start among the {@link #fanCorner}s. */
  int fanStart(int vertex) {
    return fanStarts[vertex];
  }

  int fanEnd(int vertex) {
    return fanStarts[vertex + 1];
  }

  int fanCorner(int index) {
    return fans[index];
  }

  int edgeFacing(int corner) {
    return edgeFacing[corner];
  }

  /** Returns one of the corners that face an edge. */
  int cornerFacing(int edge) {
    return firstCorners[edge];
  }

  /** Returns the other corner that faces a corner's edge, or {@link #BORDER} or {@link #BRANCH}. */
  int across(int corner) {
    int edge = edgeFacing[corner];
    return secondCorners[edge] == corner ? firstCorners[edge] : secondCorners[edge];
  }

  /** Returns for each vertex whether it ends an edge that has one triangle. */
  boolean[] borderVertices() {
    var onBorder = new boolean[mesh.vertexCount()];
    for (int edge = 0; edge < edgeCount; edge++) {
      if (secondCorners[edge] == BORDER) {
        onBorder[from(edge)] = true;
        onBorder[to(edge)] = true;
      }
    }
    return onBorder;
  }

  int from(int edge) {
    return indices[next(firstCorners[edge])];
  }

  int to(int edge) {
    return indices[previous(firstCorners[edge])];
  }

  double length(int edge) {
    return distance(mesh.positions(), from(edge), to(edge));
  }
}
