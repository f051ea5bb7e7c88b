package org.akin.ui.internal.viewer;

import org.akin.api.Box;
import org.akin.api.Transform;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An orthographic camera on a turntable.
 *
 * @param azimuth the eye's angle round the z axis, from the x axis
 * @param elevation the eye's angle above the xy plane
 * @param target the point in the middle of the picture, round which the camera orbits
 * @param radius the distance in mm from there to the picture's nearest side
 */
record Viewpoint(double azimuth, double elevation, Vector3dc target, double radius) {
  private static final double MARGIN = 1.08;

  static Viewpoint of(Box box) {
    return new Viewpoint(0, 0, new Vector3d(), 1).from(StandardView.CORNER).fitted(box);
  }

  static Vector3d centre(Box box) {
    Transform centring = box.centring();
    return new Vector3d(centring.tx(), centring.ty(), centring.tz()).negate();
  }

  Viewpoint from(StandardView view) {
    return new Viewpoint(view.azimuth, view.elevation, target, radius);
  }

  /** Shows the ball round the box, so that nothing leaves the picture as the part is turned. */
  Viewpoint fitted(Box box) {
    double reach = Math.max(box.diagonal() / 2, Float.MIN_NORMAL);
    return new Viewpoint(azimuth, elevation, centre(box), MARGIN * reach);
  }

  /** Turns the part to the right and downward, by angles in radians. */
  Viewpoint orbited(double right, double down) {
    return new Viewpoint(
        azimuth - right, Math.clamp(elevation + down, -Math.PI / 2, Math.PI / 2), target, radius);
  }

  /** Moves the part across the picture, by multiples of the radius. */
  Viewpoint panned(double right, double up) {
    Vector3d move = rotation().transformTranspose(new Vector3d(right, up, 0).mul(-radius));
    return new Viewpoint(azimuth, elevation, move.add(target), radius);
  }

  /** Magnifies the picture round a point, given from its middle in multiples of the radius. */
  Viewpoint zoomed(double factor, double right, double up) {
    Vector3dc held = panned(-right, -up).target;
    return new Viewpoint(azimuth, elevation, held, radius / factor).panned(right, up);
  }

  /** Returns the rotation into the camera's frame: x to the right, y up and z toward the eye. */
  Matrix3d rotation() {
    return new Matrix3d().rotateX(elevation - Math.PI / 2).rotateZ(-azimuth - Math.PI / 2);
  }
}
