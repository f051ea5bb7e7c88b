package org.akin.compare.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.akin.api.Cancellation;
import org.joml.Matrix3dc;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/**
 * Aligns two surfaces that do not match, so that as much of them agrees as can: the heads of two
 * screws lie on each other, and the whole difference in length shows at the tip.
 */
final class BestFit {
  private static final int GLANCE = 16;
  private static final int LOOKED_AT = 16;
  private static final int REFINED = 4;
  private static final int FEW_PROBES = 64;
  private static final int SHIFTS = 12;

  /** Distances beyond this share of the size are all equally bad. */
  private static final double FAR = 0.3;

  private record Scored(Overlay overlay, double cost) {}

  private final Surface source;
  private final Surface target;
  private final OptionalDouble tolerance;
  private final Cancellation cancellation;
  private final List<Matrix3dc> rotations;
  private final double far;

  BestFit(
      Surface source,
      Surface target,
      boolean reflecting,
      OptionalDouble tolerance,
      Cancellation cancellation) {
    this.source = source;
    this.target = target;
    this.tolerance = tolerance;
    this.cancellation = cancellation;
    var all = new Rotations(source, target);
    rotations =
        Stream.concat(all.exact(reflecting).stream(), all.rough(reflecting).stream()).toList();
    far = FAR * target.moments().size();
  }

  /** Returns the best pose that does not scale. */
  Overlay rigid() {
    List<Overlay> starts = new ArrayList<>(likeliest(1));
    starts.addAll(best(shifted(starts.getFirst()), FEW_PROBES, 2));
    var rough = new Refinement(few(source), few(target), false);
    double settled = far / 32;
    List<Overlay> fits =
        starts.stream().map(start -> rough.fitMost(start, far / 2, settled)).toList();
    Overlay best = best(fits, Integer.MAX_VALUE, 1).getFirst();
    return new Refinement(source.probes(), target.probes(), false)
        .fitMost(best, settled, Math.min(settled, best.noise()) / 2);
  }

  /** Returns the mean distance between the surfaces when made equal in size, by that size. */
  double unlikeness() {
    Overlay overlay = likeliest(target.moments().size() / source.moments().size()).getFirst();
    return (meanDistance(overlay) + meanDistance(overlay.reversed())) / 2;
  }

  private static double meanDistance(Overlay overlay) {
    List<Probe> samples = overlay.source().samples();
    double sum =
        samples.stream().mapToDouble(s -> overlay.nearest().find(overlay.place(s.point()))).sum();
    return sum / samples.size() / overlay.target().moments().size();
  }

  private List<Overlay> likeliest(double scale) {
    List<Overlay> all =
        rotations.stream()
            .map(turn -> new Overlay(source, target, new Matrix4x3d(turn).scale(scale), tolerance))
            .toList();
    return best(best(all, GLANCE, LOOKED_AT), Integer.MAX_VALUE, REFINED);
  }

  /** Returns the poses that put a landmark on one of the same area, without turning. */
  private List<Overlay> shifted(Overlay overlay) {
    List<Overlay> shifted = new ArrayList<>();
    for (Landmark own : source.landmarks()) {
      for (Landmark other : target.landmarks()) {
        if (shifted.size() < SHIFTS && Math.abs(own.area() - other.area()) < 0.01 * own.area()) {
          Vector3d shift = other.centroid().sub(overlay.place(own.centroid()), new Vector3d());
          shifted.add(overlay.at(new Matrix4x3d().translation(shift).mul(overlay.pose())));
        }
      }
    }
    return shifted;
  }

  /** Returns the cheapest poses, and of those that a symmetry makes equal only the first. */
  private List<Overlay> best(List<Overlay> poses, int probes, int count) {
    List<Scored> scored = new ArrayList<>();
    for (Overlay overlay : poses) {
      cancellation.check();
      scored.add(new Scored(overlay, cost(overlay, probes)));
    }
    scored.sort(Comparator.comparingDouble(Scored::cost));
    List<Overlay> best = new ArrayList<>();
    double last = -1;
    for (Scored next : scored) {
      // A glance is too short to tell a symmetry from a near one.
      if (best.size() < count && (probes == GLANCE || next.cost() > last + 1e-4)) {
        best.add(next.overlay());
        last = next.cost();
      }
    }
    return best;
  }

  /** The square root makes a few large gaps cheaper than many small ones. */
  private double cost(Overlay overlay, int probes) {
    return source.probes().stream()
        .limit(probes)
        .mapToDouble(probe -> Math.sqrt(overlay.excess(probe, far) / far))
        .average()
        .orElseThrow();
  }

  private static List<Probe> few(Surface surface) {
    return surface.probes().subList(0, FEW_PROBES);
  }
}
