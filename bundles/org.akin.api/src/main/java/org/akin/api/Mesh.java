package org.akin.api;

import java.util.List;

/**
 * A triangle mesh in flat arrays.
 *
 * <p>The arrays are shared, not copied: nobody may change them once the mesh exists. Triangles wind
 * counter-clockwise seen from outside where the source was consistent, but a mesh may be open or a
 * soup.
 */
public final class Mesh {
  private final float[] positions;
  private final int[] indices;

  /**
   * Wraps the arrays.
   *
   * @param positions x, y and z of each vertex
   * @param indices three vertex numbers for each triangle
   * @throws IllegalArgumentException if a coordinate is not finite or an index is out of range
   */
  public Mesh(float[] positions, int[] indices) {
    if (positions.length % 3 != 0 || indices.length % 3 != 0) {
      throw new IllegalArgumentException("positions and indices must come in threes");
    }
    for (int i = 0; i < positions.length; i++) {
      if (!Float.isFinite(positions[i])) {
        throw new IllegalArgumentException("vertex " + i / 3 + " is not a finite number");
      }
    }
    int vertices = positions.length / 3;
    for (int index : indices) {
      if (index < 0 || index >= vertices) {
        throw new IllegalArgumentException(
            "vertex index " + index + " is out of range: there are " + vertices + " vertices");
      }
    }
    this.positions = positions;
    this.indices = indices;
  }

  /** Returns the meshes as one, with their vertices and triangles in the order given. */
  public static Mesh join(List<Mesh> meshes) {
    if (meshes.size() == 1) {
      return meshes.getFirst();
    }
    var positions =
        new float[Math.toIntExact(3 * meshes.stream().mapToLong(Mesh::vertexCount).sum())];
    var indices =
        new int[Math.toIntExact(3 * meshes.stream().mapToLong(Mesh::triangleCount).sum())];
    int vertices = 0;
    int corners = 0;
    for (Mesh mesh : meshes) {
      System.arraycopy(mesh.positions, 0, positions, 3 * vertices, mesh.positions.length);
      for (int index : mesh.indices) {
        indices[corners++] = index + vertices;
      }
      vertices += mesh.vertexCount();
    }
    return new Mesh(positions, indices);
  }

  /** Returns x, y and z of each vertex. Do not change the array. */
  public float[] positions() {
    return positions;
  }

  /** Returns three vertex numbers for each triangle. Do not change the array. */
  public int[] indices() {
    return indices;
  }

  /** Returns the number of vertices. */
  public int vertexCount() {
    return positions.length / 3;
  }

  /** Returns the number of triangles. */
  public int triangleCount() {
    return indices.length / 3;
  }

  /** Returns the box around the vertices that triangles use. */
  public Box box() {
    double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
    double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
    for (int index : indices) {
      for (int axis = 0; axis < 3; axis++) {
        double value = positions[3 * index + axis];
        low[axis] = value < low[axis] ? value : low[axis];
        high[axis] = value > high[axis] ? value : high[axis];
      }
    }
    return indices.length == 0
        ? new Box(0, 0, 0, 0, 0, 0)
        : new Box(low[0], low[1], low[2], high[0], high[1], high[2]);
  }

  /** Returns the distance from a point to the farthest vertex that a triangle uses. */
  public double reach(double x, double y, double z) {
    double largest = 0;
    for (int index : indices) {
      double dx = positions[3 * index] - x;
      double dy = positions[3 * index + 1] - y;
      double dz = positions[3 * index + 2] - z;
      double squared = dx * dx + dy * dy + dz * dz;
      largest = squared > largest ? squared : largest;
    }
    return Math.sqrt(largest);
  }

  /** Returns the moved mesh. A reflection also reverses the winding, so that outside stays out. */
  public Mesh transformed(Transform transform) {
    if (transform.equals(Transform.IDENTITY)) {
      return this;
    }
    var moved = new float[positions.length];
    for (int i = 0; i < moved.length; i += 3) {
      moved[i] = (float) transform.x(positions[i], positions[i + 1], positions[i + 2]);
      moved[i + 1] = (float) transform.y(positions[i], positions[i + 1], positions[i + 2]);
      moved[i + 2] = (float) transform.z(positions[i], positions[i + 1], positions[i + 2]);
    }
    if (transform.determinant() >= 0) {
      return new Mesh(moved, indices);
    }
    int[] reversed = indices.clone();
    for (int i = 0; i < reversed.length; i += 3) {
      reversed[i + 1] = indices[i + 2];
      reversed[i + 2] = indices[i + 1];
    }
    return new Mesh(moved, reversed);
  }
}
