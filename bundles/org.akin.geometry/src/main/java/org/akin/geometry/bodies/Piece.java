package org.akin.geometry.bodies;

import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.geometry.MassProperties;
import org.akin.geometry.Weld;

/**
 * Some triangles of a mesh as a mesh of their own, where they stand.
 *
 * @param firstTriangle the number of the first in the mesh that they came from
 */
record Piece(int firstTriangle, Mesh mesh, Box box, MassProperties mass) {
  /** Text files keep six significant digits. */
  private static final double PRECISION = 1e-5;

  /** Far from the origin, rounding must not be allowed to hide a feature. */
  private static final double FINEST_FEATURE = 2e-4;

  static Piece of(Mesh whole, int[] triangles) {
    float[] p = whole.positions();
    var weld = new Weld(triangles.length / 2);
    var indices = new int[3 * triangles.length];
    for (int i = 0; i < indices.length; i++) {
      int at = 3 * whole.indices()[3 * triangles[i / 3] + i % 3];
      indices[i] = weld.vertex(p[at], p[at + 1], p[at + 2]);
    }
    var mesh = new Mesh(weld.positions(), indices);
    return new Piece(triangles[0], mesh, mesh.box(), MassProperties.of(mesh));
  }

  /** Returns the distance that the rounding of the coordinates may account for. */
  double tolerance() {
    double reach = mass.centroid().length() + box.diagonal() / 2;
    return Math.min(PRECISION * reach, FINEST_FEATURE * box.diagonal());
  }

  /**
   * Returns whether a closed piece holds a volume, which a sheet drawn from both sides does not.
   */
  boolean isSolid() {
    return mass.volume() > PRECISION * box.diagonal() * mass.area();
  }
}
