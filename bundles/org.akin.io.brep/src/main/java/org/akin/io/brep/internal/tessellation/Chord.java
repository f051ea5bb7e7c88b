package org.akin.io.brep.internal.tessellation;

import java.util.List;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.Ellipse;
import org.akin.io.brep.internal.geometry.Line;
import org.akin.io.brep.internal.geometry.Vec;

/** One segment of an edge. Any face that uses it may ask for it to be halved, for all of them. */
final class Chord {
  /** Below this many mm a deviation is rounding. */
  static final double EXACT = 1e-7;

  final Vec start;
  final Vec end;

  /** How far the edge's curve may lie from the segment. */
  final double deviation;

  private final Arc arc;
  private boolean tooCoarse;

  Chord(Arc arc, Vec start, Vec end) {
    this.arc = arc;
    this.start = start;
    this.end = end;
    deviation = deviation(arc);
  }

  private static double deviation(Arc arc) {
    if (arc.curve() instanceof Line) {
      return 0;
    }
    if (arc.curve() instanceof Ellipse ellipse && ellipse.isCircle()) {
      return Math.abs(ellipse.radiusX()) * (1 - Math.cos((arc.to() - arc.from()) / 2));
    }
    Vec first = arc.point(0);
    Vec last = arc.point(1);
    double[] spans = arc.spans();
    int parts = Math.max(3, 6 / (spans.length - 1));
    double largest = 0;
    for (int i = 1; i < spans.length; i++) {
      for (int part = 1; part <= parts; part++) {
        double t = spans[i - 1] + (spans[i] - spans[i - 1]) * part / parts;
        largest = Math.max(largest, arc.curve().point(t).distance(first, last));
      }
    }
    // The peak may lie between two samples.
    return largest < EXACT ? 0 : 1.1 * largest;
  }

  void askToHalve() {
    tooCoarse = true;
  }

  boolean isTooCoarse() {
    return tooCoarse;
  }

  List<Chord> halves() {
    double t = arc.parameter(0.5);
    Vec middle = arc.curve() instanceof Line ? start.midway(end) : arc.curve().point(t);
    return List.of(
        new Chord(new Arc(arc.curve(), arc.from(), t), start, middle),
        new Chord(new Arc(arc.curve(), t, arc.to()), middle, end));
  }
}
