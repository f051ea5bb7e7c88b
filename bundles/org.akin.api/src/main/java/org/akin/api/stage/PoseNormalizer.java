package org.akin.api.stage;

import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.akin.api.Transform;

/** Finds a part's own axes, up to the 24 rotations of the cube. */
public interface PoseNormalizer {
  /**
   * Returns the rotation, move and scaling that put the centre of the surface at the origin, the
   * farthest point on the unit sphere, and the part's axes on x, y and z.
   *
   * @throws AkinException if the mesh has no area
   */
  Transform pose(Mesh mesh);

  /** Returns the mesh in that pose. */
  default Mesh normalize(Mesh mesh) {
    return mesh.transformed(pose(mesh));
  }
}
