package org.akin.io.brep.internal.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the nearest point of a surface by Gauss-Newton steps from a few starting points. */
final class SurfaceProjection {
  /** How many starting points are worth trying. */
  static final int SEEDS = 6;

  private static final int STEPS = 40;

  private record Foot(Uv at, double distance) {}

  private SurfaceProjection() {}

  /** Implements {@link Surface#closest}. The seeds are asked for only if {@code near} fails. */
  static Uv search(
      Surface surface, Vec target, @Nullable Uv near, double enough, Supplier<List<Uv>> seeds) {
    Foot best = near == null ? new Foot(Uv.ZERO, Double.MAX_VALUE) : descend(surface, target, near);
    if (best.distance > enough) {
      for (Uv seed : seeds.get()) {
        Foot foot = descend(surface, target, seed);
        best = foot.distance < 0.99 * best.distance ? foot : best;
        if (best.distance <= enough) {
          break;
        }
      }
    }
    return best.at;
  }

  /** Returns the nearest of the points that a sweep makes of each sample of its profile. */
  static List<Uv> sweepSeeds(Surface sweep, Curve profile, Vec target, DoubleFunction<Uv> swept) {
    double[] samples =
        profile.range().isBounded()
            ? CurveProjection.samples(profile.range(), profile.breaks(), 2000)
            : new double[] {profile.closest(target)};
    var nearest = new Nearest(SEEDS);
    for (int i = 0; i < samples.length; i++) {
      nearest.offer(i, sweep.point(swept.apply(samples[i])).distance(target));
    }
    return Arrays.stream(nearest.indices()).mapToObj(i -> swept.apply(samples[i])).toList();
  }

  private static Foot descend(Surface surface, Vec target, Uv start) {
    Range rangeU = surface.range(0);
    Range rangeV = surface.range(1);
    var at = new Uv(rangeU.confine(start.u()), rangeV.confine(start.v()));
    Jet jet = surface.jet(at);
    double distance = jet.point().distance(target);
    double damping = 1;
    for (int i = 0; i < STEPS; i++) {
      Uv step = step(jet, target, at, rangeU, rangeV);
      double length = damping * jet.alongU().times(step.u()).plus(step.v(), jet.alongV()).length();
      if (!(length > 1e-9 + 1e-3 * distance)) {
        break;
      }
      var next =
          new Uv(
              rangeU.confine(at.u() + damping * step.u()),
              rangeV.confine(at.v() + damping * step.v()));
      Jet nextJet = surface.jet(next);
      double nextDistance = nextJet.point().distance(target);
      if (nextDistance < distance) {
        at = next;
        jet = nextJet;
        distance = nextDistance;
        damping = Math.min(1, 2 * damping);
      } else {
        damping /= 4;
      }
    }
    return new Foot(at, distance);
  }

  /** A parameter that is pressed against its end, or that moves nothing, is held still. */
  private static Uv step(Jet jet, Vec target, Uv at, Range rangeU, Range rangeV) {
    Vec miss = target.minus(jet.point());
    double uu = jet.alongU().dot(jet.alongU());
    double uv = jet.alongU().dot(jet.alongV());
    double vv = jet.alongV().dot(jet.alongV());
    double pullU = miss.dot(jet.alongU());
    double pullV = miss.dot(jet.alongV());
    double determinant = uu * vv - uv * uv;
    if (determinant > 1e-14 * uu * vv) {
      double du = (pullU * vv - pullV * uv) / determinant;
      double dv = (pullV * uu - pullU * uv) / determinant;
      if (!isPressed(rangeU, at.u(), du) && !isPressed(rangeV, at.v(), dv)) {
        return new Uv(du, dv);
      }
    }
    double du = uu > 0 && !isPressed(rangeU, at.u(), pullU) ? pullU / uu : 0;
    double dv = vv > 0 && !isPressed(rangeV, at.v(), pullV) ? pullV / vv : 0;
    return du * pullU > dv * pullV ? new Uv(du, 0) : new Uv(0, dv);
  }

  private static boolean isPressed(Range range, double value, double push) {
    return !range.closed() && (push < 0 ? value <= range.min() : value >= range.max());
  }
}
