package org.akin.io.brep.internal.iges;

import org.akin.api.AkinException;
import org.akin.api.Transform;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.Curve;
import org.akin.io.brep.internal.geometry.Ellipse;
import org.akin.io.brep.internal.geometry.Frame;
import org.akin.io.brep.internal.geometry.Hyperbola;
import org.akin.io.brep.internal.geometry.Parabola;
import org.akin.io.brep.internal.geometry.Vec;

/** Reads a conic arc, given as A x² + B xy + C y² + D x + E y + F = 0 and its two ends. */
final class Conics {
  private Conics() {}

  static Arc arc(Fields fields, Transform map) {
    double[] k = fields.numbers(1, 6);
    double height = fields.number(7);
    Vec start = new Vec(fields.number(8), fields.number(9), height).transformed(map);
    Vec end = new Vec(fields.number(10), fields.number(11), height).transformed(map);
    // Turned by this angle, the equation has no term in xy.
    double angle = k[1] == 0 ? 0 : Math.atan2(k[1], k[0] - k[2]) / 2;
    var x = new Vec(Math.cos(angle), Math.sin(angle), 0);
    Vec y = Vec.Z.cross(x);
    if (isSecondAxisMain(k, x, y)) {
      x = y;
      y = Vec.Z.cross(x);
    }
    Curve curve = curve(k, new Frame(new Vec(0, 0, height), x, y, Vec.Z), map);
    double from = curve.closest(start);
    if (curve instanceof Hyperbola hyperbola && hyperbola.frame().local(start).x() < 0) {
      curve = new Hyperbola(hyperbola.frame(), -hyperbola.semiAxis(), hyperbola.imaginaryAxis());
      from = curve.closest(start);
    }
    return Arc.between(curve, from, start.distance(end) < 1e-7 ? from : curve.closest(end), true);
  }

  private static double square(double[] k, Vec axis) {
    return k[0] * axis.x() * axis.x() + k[1] * axis.x() * axis.y() + k[2] * axis.y() * axis.y();
  }

  private static double linear(double[] k, Vec axis) {
    return k[3] * axis.x() + k[4] * axis.y();
  }

  /** Returns the right-hand side of the equation about the centre. */
  private static double level(double[] k, Vec x, Vec y) {
    return Math.pow(linear(k, x), 2) / (4 * square(k, x))
        + Math.pow(linear(k, y), 2) / (4 * square(k, y))
        - k[5];
  }

  private static boolean isFlat(double[] k, Vec along, Vec across) {
    return Math.abs(square(k, along)) < 1e-10 * Math.abs(square(k, across));
  }

  /** A parabola must open along x, and a hyperbola must cross it. */
  private static boolean isSecondAxisMain(double[] k, Vec x, Vec y) {
    return isFlat(k, y, x) || (!isFlat(k, x, y) && level(k, x, y) / square(k, x) < 0);
  }

  private static Curve curve(double[] k, Frame axes, Transform map) {
    Vec x = axes.x();
    Vec y = axes.y();
    double centreY = -linear(k, y) / (2 * square(k, y));
    if (isFlat(k, x, y)) {
      double apexX = (square(k, y) * centreY * centreY - k[5]) / linear(k, x);
      Frame frame = new Frame(axes.point(apexX, centreY, 0), x, y, Vec.Z).transformed(map);
      return new Parabola(frame, -map.scale() * linear(k, x) / (4 * square(k, y)));
    }
    double centreX = -linear(k, x) / (2 * square(k, x));
    Frame frame = new Frame(axes.point(centreX, centreY, 0), x, y, Vec.Z).transformed(map);
    double a = map.scale() * Math.sqrt(level(k, x, y) / square(k, x));
    double b = map.scale() * Math.sqrt(Math.abs(level(k, x, y) / square(k, y)));
    if (!(a > 0 && b > 0)) {
      throw new AkinException("a conic has no points");
    }
    return square(k, x) * square(k, y) > 0 ? new Ellipse(frame, a, b) : new Hyperbola(frame, a, b);
  }
}
