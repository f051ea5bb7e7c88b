package org.akin.geometry;

import org.akin.api.Mesh;
import org.joml.Vector3d;

/** One triangle of a mesh at a time, as vectors that are used again for the next. */
public final class Triangle {
  private final Mesh mesh;
  private final Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
  private final Vector3d side = new Vector3d();
  private final Vector3d cross = new Vector3d();

  /** Starts on a mesh; call {@link #at} next. */
  public Triangle(Mesh mesh) {
    this.mesh = mesh;
  }

  /** Moves to the triangle with this number, and returns itself. */
  public Triangle at(int number) {
    float[] p = mesh.positions();
    for (int i = 0; i < 3; i++) {
      int at = 3 * mesh.indices()[3 * number + i];
      corners[i].set(p[at], p[at + 1], p[at + 2]);
    }
    corners[1].sub(corners[0], cross).cross(corners[2].sub(corners[0], side));
    return this;
  }

  /** Returns corner 0, 1 or 2, which holds until the next move. */
  public Vector3d corner(int i) {
    return corners[i];
  }

  /** Returns the area. */
  public double area() {
    return cross.length() / 2;
  }

  /** Returns the length of the longest side. */
  public double length() {
    return Math.sqrt(
        Math.max(
            corners[0].distanceSquared(corners[1]),
            Math.max(
                corners[1].distanceSquared(corners[2]), corners[2].distanceSquared(corners[0]))));
  }

  /** Writes the unit normal into a vector, and returns that; it is zero if there is no area. */
  public Vector3d normal(Vector3d into) {
    double length = cross.length();
    return cross.mul(length > 0 ? 1 / length : 0, into);
  }

  /** Writes the centre into a vector, and returns that. */
  public Vector3d centre(Vector3d into) {
    return point(1.0 / 3, 1.0 / 3, into);
  }

  /** Writes the point with these weights of the second and third corner, and returns it. */
  public Vector3d point(double second, double third, Vector3d into) {
    return corners[0].mul(1 - second - third, into).fma(second, corners[1]).fma(third, corners[2]);
  }
}
