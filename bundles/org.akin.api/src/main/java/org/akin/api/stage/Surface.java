package org.akin.api.stage;

import org.akin.api.Mesh;

/**
 * A part's surface as intrinsic methods need it: welded, evenly meshed, in one piece, about the
 * origin and of area 1. A {@link Remesher} makes it. Its arrays are shared: do not change them.
 */
public final class Surface {
  private final Mesh mesh;
  private final double[] vertexAreas;
  private final int[] bridges;

  /** Wraps the arrays. */
  public Surface(Mesh mesh, double[] vertexAreas, int[] bridges) {
    this.mesh = mesh;
    this.vertexAreas = vertexAreas;
    this.bridges = bridges;
  }

  /** Returns the triangles. Every vertex belongs to one. */
  public Mesh mesh() {
    return mesh;
  }

  /** Returns each vertex's share of the area: positive numbers that sum to 1. */
  public double[] vertexAreas() {
    return vertexAreas;
  }

  /** Returns two vertex numbers for each straight link that joins separate pieces of the mesh. */
  public int[] bridges() {
    return bridges;
  }
}
