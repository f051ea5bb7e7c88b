package org.akin.io.brep.internal.geometry;

/** Finds the nearest point of a curve by Gauss-Newton steps from the nearest of some samples. */
final class CurveProjection {
  private static final int STEPS = 40;
  private static final int TRIES = 3;

  private CurveProjection() {}

  /**
   * Returns up to about {@code most} rising parameters that cover a range and each of its spans.
   */
  static double[] samples(Range range, double[] breaks, int most) {
    double[] spans = range.between(range.min(), range.max(), breaks);
    int count = Math.clamp(4L * (spans.length - 1), 12, most);
    var samples = new double[count + 1];
    for (int i = 0; i < count; i++) {
      double place = (double) i * (spans.length - 1) / count;
      int span = (int) place;
      samples[i] = spans[span] + (place - span) * (spans[span + 1] - spans[span]);
    }
    samples[count] = range.max();
    return samples;
  }

  /** Returns the parameter of the nearest point of a bounded curve. */
  static double search(Curve curve, Vec target) {
    Range range = curve.range();
    for (double end : new double[] {range.min(), range.max()}) {
      if (curve.point(end).distance(target) < 1e-8) {
        return end;
      }
    }
    double[] samples = samples(range, curve.breaks(), 4000);
    var nearest = new Nearest(TRIES);
    Vec last = curve.point(samples[0]);
    for (int i = 1; i < samples.length; i++) {
      Vec next = curve.point(samples[i]);
      nearest.offer(i, target.distance(last, next));
      last = next;
    }
    double best = range.min();
    for (int i : nearest.indices()) {
      double t = descend(curve, target, (samples[i - 1] + samples[i]) / 2);
      if (curve.point(t).distance(target) < curve.point(best).distance(target)) {
        best = t;
      }
    }
    return best;
  }

  /** Returns the parameter of a locally nearest point. A step that leads away is halved. */
  static double descend(Curve curve, Vec target, double start) {
    double t = start;
    Vec miss = target.minus(curve.point(t));
    double damping = 1;
    for (int i = 0; i < STEPS; i++) {
      Vec tangent = curve.tangent(t);
      double step = damping * miss.dot(tangent) / tangent.dot(tangent);
      if (!(Math.abs(step) * tangent.length() > 1e-11)) {
        break;
      }
      double next = curve.range().confine(t + step);
      Vec nextMiss = target.minus(curve.point(next));
      if (nextMiss.dot(nextMiss) < miss.dot(miss)) {
        t = next;
        miss = nextMiss;
        damping = 1;
      } else {
        damping /= 4;
      }
    }
    return t;
  }
}
