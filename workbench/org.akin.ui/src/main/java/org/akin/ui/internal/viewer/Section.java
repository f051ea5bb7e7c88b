package org.akin.ui.internal.viewer;

import org.akin.api.Box;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * A plane at right angles to an axis. The side of it that faces the eye is cut away.
 *
 * @param axis 0 for x, 1 for y and 2 for z
 * @param offset where the plane crosses that axis, in mm
 */
record Section(int axis, double offset) {
  /** Returns the plane that lies a share of the way through a box. */
  static Section through(Box box, int axis, double share) {
    double size = new Vector3d(box.sizeX(), box.sizeY(), box.sizeZ()).get(axis);
    return new Section(axis, Viewpoint.centre(box).get(axis) + (share - 0.5) * size);
  }

  /** Returns the plane's equation, which is positive on the side of the eye. */
  Vector4d equation(Viewpoint viewpoint) {
    double side = viewpoint.rotation().get(axis, 2) < 0 ? -1 : 1;
    return new Vector4d(0, 0, 0, -side * offset).setComponent(axis, side);
  }
}
