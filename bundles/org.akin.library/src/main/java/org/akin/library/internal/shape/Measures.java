package org.akin.library.internal.shape;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import org.akin.api.Mesh;
import org.akin.api.library.Size;
import org.akin.geometry.MassProperties;
import org.akin.geometry.PrincipalAxes;

/** A shape's size for people, and its profile for finding copies. */
public record Measures(Size size, Profile profile) {
  /** So that a part of 20 mm passes {@code length<=20} in any pose. */
  private static final MathContext SIDE_DIGITS = new MathContext(5);

  /** Measures a mesh, unless it has no area. */
  public static Optional<Measures> of(Mesh mesh) {
    MassProperties mass = MassProperties.of(mesh);
    if (!(mass.area() > 0 && mass.covariance().isFinite())) {
      return Optional.empty();
    }
    PrincipalAxes axes = PrincipalAxes.of(mass.covariance());
    var box = new TightBox(mesh, mass.centroid());
    double[] sides = box.sides(axes.rotation());
    var size =
        new Size(round(sides[2]), round(sides[1]), round(sides[0]), mass.area(), mass.volume());
    return Optional.of(new Measures(size, Profile.of(mass, axes.variances(), box.reach())));
  }

  private static double round(double side) {
    return BigDecimal.valueOf(side).round(SIDE_DIGITS).doubleValue();
  }
}
