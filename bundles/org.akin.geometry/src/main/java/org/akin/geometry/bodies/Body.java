package org.akin.geometry.bodies;

import java.util.List;
import org.akin.api.Mesh;
import org.akin.api.Transform;

/**
 * One distinct solid of a mesh, with its cavities.
 *
 * @param mesh its triangles, where its first copy stands
 * @param firstTriangle the number of the first of them in the mesh that it came from
 * @param placements the motion to each copy, starting with the identity
 */
public record Body(Mesh mesh, int firstTriangle, List<Transform> placements) {
  /** Copies the list. */
  public Body {
    placements = List.copyOf(placements);
  }
}
