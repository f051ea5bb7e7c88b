package org.akin.io.brep.internal.tessellation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.akin.api.AkinException;
import org.akin.io.Limit;
import org.akin.io.brep.internal.geometry.Curve;
import org.akin.io.brep.internal.geometry.Vec;

/**
 * Chooses the parameters at which curves are cut into segments.
 *
 * <p>The curves are sampled finely, each small piece is asked what fraction of a segment it needs,
 * and the cuts are placed at equal sums of those fractions. That takes fewer segments than halving
 * does, and treats both ends alike. Kinks are always cut.
 */
final class Subdivision {
  private static final int DEEPEST = 6;
  private static final int MOST_PIECES = 400_000;
  private static final double KINK = Math.cos(0.02);

  private final List<? extends Curve> curves;
  private final Tolerance tolerance;
  private final DoubleStream.Builder cuts = DoubleStream.builder();

  /** Since the last kink: where each piece ends, and the segments needed up to there. */
  private double[] ends = new double[64];

  private double[] sums = new double[64];
  private int count;
  private int pieces;

  private Subdivision(List<? extends Curve> curves, Tolerance tolerance) {
    this.curves = curves;
    this.tolerance = tolerance;
  }

  /** Returns rising parameters, with both ends, for an arc of a circle. */
  static double[] ofCircle(double radius, double from, double to, Tolerance tolerance) {
    double needed = Math.ceil((to - from) / tolerance.step(Math.abs(radius)) - 1e-4);
    int count = Limit.CORNERS.check(Math.max(1, (long) needed));
    var cuts = new double[count + 1];
    Arrays.setAll(cuts, i -> from + (to - from) * i / count);
    return cuts;
  }

  /**
   * Returns rising parameters, with both ends, that suit each of some curves.
   *
   * @param spans the ends, and the curves' breaks between them
   */
  static double[] of(List<? extends Curve> curves, double[] spans, Tolerance tolerance) {
    return new Subdivision(curves, tolerance).cut(spans);
  }

  private double[] cut(double[] spans) {
    int parts = Math.max(2, Math.ceilDiv(8, spans.length - 1));
    cuts.add(spans[0]);
    ends[0] = spans[0];
    Vec[] start = points(spans[0]);
    for (int i = 1; i < spans.length; i++) {
      double length = spans[i] - spans[i - 1];
      for (int part = 1; part <= parts; part++) {
        double to = part == parts ? spans[i] : spans[i - 1] + length * part / parts;
        Vec[] end = points(to);
        measure(ends[count], start, to, end, 0);
        start = end;
      }
      if (i == spans.length - 1 || isKink(spans[i], Math.min(length, spans[i + 1] - spans[i]))) {
        spread();
      }
    }
    return cuts.build().toArray();
  }

  private Vec[] points(double t) {
    var points = new Vec[curves.size()];
    for (int i = 0; i < points.length; i++) {
      points[i] = curves.get(i).point(t);
    }
    return points;
  }

  private void measure(double from, Vec[] start, double to, Vec[] end, int depth) {
    double halfway = (from + to) / 2;
    Vec[] middle = points(halfway);
    double needed = 0;
    for (int i = 0; i < middle.length; i++) {
      double deviation = middle[i].distance(start[i], end[i]);
      needed = Math.max(needed, tolerance.segments(start[i].distance(end[i]), deviation));
    }
    if (needed > 1 && depth < DEEPEST) {
      measure(from, start, halfway, middle, depth + 1);
      measure(halfway, middle, to, end, depth + 1);
      return;
    }
    if (++pieces > MOST_PIECES) {
      throw new AkinException("a curve is too intricate");
    }
    if (++count == ends.length) {
      ends = Arrays.copyOf(ends, 2 * count);
      sums = Arrays.copyOf(sums, 2 * count);
    }
    ends[count] = to;
    sums[count] = sums[count - 1] + Math.min(needed, 4);
  }

  private boolean isKink(double t, double span) {
    Curve curve = curves.get(curves.size() / 2);
    Vec before = curve.tangent(t - 1e-6 * span).unit();
    return before.dot(curve.tangent(t + 1e-6 * span).unit()) < KINK;
  }

  private void spread() {
    int segments = Limit.CORNERS.check((long) Math.ceil(sums[count] - 0.01));
    int piece = 1;
    for (int i = 1; i < segments; i++) {
      double sum = sums[count] * i / segments;
      while (sums[piece] < sum) {
        piece++;
      }
      double share = (sum - sums[piece - 1]) / (sums[piece] - sums[piece - 1]);
      cuts.add(ends[piece - 1] + share * (ends[piece] - ends[piece - 1]));
    }
    cuts.add(ends[count]);
    ends[0] = ends[count];
    count = 0;
  }
}
