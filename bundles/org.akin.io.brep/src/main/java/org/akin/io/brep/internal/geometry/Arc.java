package org.akin.io.brep.internal.geometry;

import java.util.List;
import org.akin.api.AkinException;

/** A piece of a curve, run from one parameter to another, which may be the smaller. */
public record Arc(Curve curve, double from, double to) {
  /** Returns the straight piece between two points. */
  public static Arc straight(Vec from, Vec to) {
    return new Arc(new Line(from, to.minus(from)), 0, 1);
  }

  /** Returns the whole of a bounded curve. */
  public static Arc whole(Curve curve) {
    if (!curve.range().isBounded()) {
      throw new AkinException("an endless curve is not trimmed");
    }
    return new Arc(curve, curve.range().min(), curve.range().max());
  }

  /**
   * Returns the piece between two parameters. On a closed curve it runs with or against the curve
   * as asked, and all the way round if they are equivalent.
   */
  public static Arc between(Curve curve, double from, double to, boolean forward) {
    Range range = curve.range();
    if (!range.closed()) {
      return new Arc(curve, from, to);
    }
    double turns = (forward ? to - from : from - to) / range.length();
    double share = turns - Math.floor(turns);
    double length = range.length() * (share < 1e-12 ? 1 : share);
    return new Arc(curve, from, forward ? from + length : from - length);
  }

  /** Returns the point that lies a share of the way along the parameter. */
  public Vec point(double share) {
    return curve.point(parameter(share));
  }

  /** Returns the derivative by the share. */
  public Vec tangent(double share) {
    return curve.tangent(parameter(share)).times(to - from);
  }

  /** Returns the parameter that lies a share of the way along. */
  public double parameter(double share) {
    return from + share * (to - from);
  }

  /** Returns the share of the way at which the piece is nearest to a point. */
  public double closest(Vec point) {
    double t = curve.range().nearest(curve.closest(point), parameter(0.5));
    return from == to ? 0 : Math.clamp((t - from) / (to - from), 0, 1);
  }

  /** Returns the same piece, run the other way. */
  public Arc reversed() {
    return new Arc(curve, to, from);
  }

  /** Returns a chain of pieces, run the other way. */
  public static List<Arc> reversed(List<Arc> chain) {
    return chain.reversed().stream().map(Arc::reversed).toList();
  }

  /** Returns the ends and the curve's breaks between them, in rising order. */
  public double[] spans() {
    return curve.range().between(Math.min(from, to), Math.max(from, to), curve.breaks());
  }
}
