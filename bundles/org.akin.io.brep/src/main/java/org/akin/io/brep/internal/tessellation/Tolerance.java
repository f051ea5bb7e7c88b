package org.akin.io.brep.internal.tessellation;

import java.util.List;
import org.akin.io.brep.internal.geometry.Vec;

/**
 * How closely a mesh must follow its body. Both limits depend on the body's shape alone, not on its
 * placement or scale.
 *
 * @param radius the body's size: how far its points lie from their centre
 * @param fineness 1, or less for a mesh whose errors are that much smaller
 */
record Tolerance(double radius, double fineness) {
  private static final double CHORD_SHARE = 1 / 2000.0;
  private static final double ANGLE = Math.TAU / 24;

  /** Returns how far a segment may lie from its curve. */
  double chord() {
    return fineness * CHORD_SHARE * radius;
  }

  /** Returns how far a curve may turn within a segment, which keeps small radii round. */
  double angle() {
    return ANGLE * Math.sqrt(fineness);
  }

  /** Returns the deviation that is too small to be worth keeping to the angle for. */
  double negligible() {
    return chord() / 100;
  }

  /** Returns the width up to which a gap between faces is taken for rounding. */
  double gap() {
    return 4 * CHORD_SHARE * radius;
  }

  /** Returns the error past which a face has been misread. Files themselves are this inexact. */
  double faulty() {
    return Math.max(8 * gap(), 0.02);
  }

  /** Returns the tolerance of a body that also holds these points; edges may miss most of it. */
  Tolerance covering(List<Vec> points) {
    return new Tolerance(Math.max(radius, 0.5 * Vec.radius(points)), fineness);
  }

  /** Returns how many segments, in fractions, a piece with this chord and deviation should get. */
  double segments(double length, double deviation) {
    if (!(deviation > 1e-6 * chord())) {
      return 0;
    }
    double turn = 4 * Math.atan2(2 * deviation, length);
    double round = Math.min(turn / angle(), Math.sqrt(deviation / negligible()));
    return Math.max(Math.max(Math.sqrt(deviation / chord()), round), turn / (Math.PI / 2));
  }

  /** Returns the angle between the points of a circle, which divides a right angle. */
  double step(double circleRadius) {
    double byChord = Math.max(Math.sqrt(8 * chord() / circleRadius), 1e-4);
    double byAngle = Math.max(angle(), Math.sqrt(8 * negligible() / circleRadius));
    return Math.PI / 2 / Math.max(1, Math.ceil(Math.PI / 2 / Math.min(byChord, byAngle) - 1e-6));
  }
}
