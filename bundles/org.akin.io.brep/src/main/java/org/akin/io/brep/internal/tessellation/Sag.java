package org.akin.io.brep.internal.tessellation;

import org.akin.io.brep.internal.geometry.Jet;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;

/**
 * How the straight segment between two points of a surface departs from it.
 *
 * @param height how far the surface lies above the segment's middle, along its normal
 * @param deviation the largest distance along the segment, if the surface is cubic there
 * @param stray how far from the segment the surface is at the middle parameters
 * @param turn the distance between the unit normals at the ends, which is about their angle
 */
record Sag(double height, double deviation, double stray, double turn, double length) {
  private static final Sag NONE = new Sag(0, 0, 0, 0, 0);

  /** The peak of t (1 - t) (1 - 2t), halved. */
  private static final double CUBIC_PEAK = 0.0481;

  static Sag between(Surface surface, Sample from, Sample to) {
    if (from.pole() != null && from.pole().equals(to.pole())) {
      return NONE;
    }
    Uv at = from.seenFrom(to.at()).toward(to.seenFrom(from.at()), 0.5);
    Jet middle = surface.jet(at);
    Vec along = to.point().minus(from.point());
    Vec normal = middle.normal();
    Vec midway = from.point().midway(to.point());
    double height = middle.point().minus(midway).dot(normal);
    double stray = middle.point().distance(from.point(), to.point());
    if (from.pole() != null || to.pole() != null) {
      double turn = 2 * normal.distance(from.normal().plus(to.normal()));
      return new Sag(height, Math.max(Math.abs(height), stray), stray, turn, along.length());
    }
    // Unequal slopes at the ends show a bend that is not deepest in the middle.
    double skew = CUBIC_PEAK * Math.abs(from.normal().plus(to.normal()).dot(along));
    double depth = Math.abs(height);
    if (stray > 1.2 * depth + Chord.EXACT && !surface.isStraight(1)) {
      // The surface may curve away from that tangent plane, as a thin fillet does.
      Vec foot = surface.point(surface.closest(midway, at, Double.MAX_VALUE));
      depth = Math.max(depth, Math.min(stray, foot.distance(midway)));
    }
    double peak = Math.max(Math.sqrt(depth * depth + 2.25 * skew * skew), depth + 0.3 * skew);
    return new Sag(height, peak, stray, from.normal().distance(to.normal()), along.length());
  }

  /** A diagonal of a cell whose sides are just fine enough must pass. */
  boolean isTooCoarse(Tolerance tolerance) {
    return deviation > 2.1 * tolerance.chord()
        || (turn > 1.6 * tolerance.angle() && deviation > 2.5 * tolerance.negligible())
        || (stray > 0.2 * length && stray > tolerance.chord());
  }

  /** An edge must also run nearly straight in the parameter plane, or triangles could cross it. */
  boolean isTooCoarseForEdge(Tolerance tolerance) {
    return isTooCoarse(tolerance) || stray > 4 * tolerance.chord();
  }

  /** Returns the peak over a triangle of the quadratic that has these values amid its sides. */
  static double peak(double a, double b, double c) {
    double largest = Math.max(a, Math.max(b, c));
    if (2 * largest >= a + b + c) {
      return largest;
    }
    double inner = 4 * a * b * c / (2 * (a * b + b * c + c * a) - a * a - b * b - c * c);
    // With one value near zero, that quotient is all rounding.
    return Math.min(a, Math.min(b, c)) > 1e-6 * largest ? inner : largest;
  }
}
