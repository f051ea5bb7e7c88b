package org.akin.api.compare;

import org.akin.api.Mesh;

/**
 * Two aligned surfaces, each with its distance from the other, for colouring. Both are in the
 * second shape's coordinates.
 */
public record DeviationMap(Side first, Side second) {
  /** One surface, with its triangles split where the deviation changes within them. */
  public static final class Side {
    private final Mesh mesh;
    private final float[] deviations;

    /** Wraps a mesh and one deviation for each of its vertices, without copying. */
    public Side(Mesh mesh, float[] deviations) {
      if (deviations.length != mesh.vertexCount()) {
        throw new IllegalArgumentException("there must be one deviation for each vertex");
      }
      this.mesh = mesh;
      this.deviations = deviations;
    }

    /** Returns the refined mesh. Neighbouring triangles need not share their vertices. */
    public Mesh mesh() {
      return mesh;
    }

    /** Returns each vertex's distance from the other surface, in mm. Do not change the array. */
    public float[] deviations() {
      return deviations;
    }
  }
}
