package org.akin.compare.internal;

import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.geometry.MassProperties;
import org.akin.geometry.PrincipalAxes;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What one pass over a mesh tells: enough to rule most pairs out.
 *
 * @param mass the area and the centroid
 * @param axes the principal axes
 * @param rounding how far a vertex may have moved when it was stored as a 32-bit or 7-digit number
 */
record Moments(MassProperties mass, PrincipalAxes axes, double rounding) {
  /** How far the coarsest mesh of a part can be from the finest in size, as a share. */
  private static final double SIZE_ERROR = 0.035;

  /** The same for the spread along one axis, as a share of the size. */
  private static final double SPREAD_ERROR = 0.025;

  /** The same for the area, at equal size. */
  private static final double AREA_ERROR = 0.06;

  static Moments of(Mesh mesh) {
    MassProperties mass = MassProperties.of(mesh);
    Box box = mesh.box();
    double farthest = mass.centroid().length() + box.diagonal();
    return new Moments(mass, PrincipalAxes.of(mass.covariance()), 5e-7 * farthest);
  }

  /** Returns the root mean square distance of the surface from its centroid. */
  double size() {
    return spreads().length();
  }

  /** Returns the standard deviations along the principal axes, the largest first. */
  Vector3dc spreads() {
    Vector3d variances = axes.variances().absolute(new Vector3d());
    return new Vector3d(Math.sqrt(variances.x), Math.sqrt(variances.y), Math.sqrt(variances.z));
  }

  /**
   * Returns whether the two could be one shape, at some scale.
   *
   * @param slack the deviation that the caller allows, as a share of the size
   */
  boolean hasProportionsOf(Moments other, double slack) {
    double scale = other.size() / size();
    double spread = spreads().mul(scale, new Vector3d()).distance(other.spreads());
    double area = Math.abs(Math.log(mass.area() * scale * scale / other.mass.area()));
    // Within a given tolerance, detail such as a knurl may add any amount of area.
    return spread <= (SPREAD_ERROR + 2 * slack) * other.size() && (slack > 0 || area <= AREA_ERROR);
  }

  /** Returns whether the two could be of one size. */
  boolean hasSizeOf(Moments other, double slack) {
    return Math.abs(Math.log(other.size() / size())) <= SIZE_ERROR + 2 * slack;
  }
}
