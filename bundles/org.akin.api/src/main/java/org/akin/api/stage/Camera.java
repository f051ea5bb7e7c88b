package org.akin.api.stage;

import org.akin.api.Transform;

/**
 * An orthographic camera that looks at the origin and sees the unit ball.
 *
 * @param view the rotation into the camera's frame: x to the right, y up and z toward the eye
 */
public record Camera(Transform view) {
  /**
   * Returns the camera whose eye lies along one direction and whose top lies toward another.
   * Neither needs unit length, and they need not be at right angles.
   */
  public static Camera looking(double[] eye, double[] up) {
    double[] z = unit(eye);
    double[] x = unit(cross(up, z));
    double[] y = cross(z, x);
    return new Camera(new Transform(x[0], x[1], x[2], 0, y[0], y[1], y[2], 0, z[0], z[1], z[2], 0));
  }

  private static double[] cross(double[] a, double[] b) {
    return new double[] {
      a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    };
  }

  private static double[] unit(double[] v) {
    double length = Math.sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
    return new double[] {v[0] / length, v[1] / length, v[2] / length};
  }
}
