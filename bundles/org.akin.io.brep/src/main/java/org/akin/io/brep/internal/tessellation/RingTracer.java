package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.io.Limit;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.Pole;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;
import org.akin.io.brep.internal.topology.Coedge;
import org.akin.io.brep.internal.topology.Loop;

/**
 * Carries loops from space into the parameter plane of their surface.
 *
 * <p>Each point is projected, since most files have no parameter curves, and takes the period
 * nearest to the point before it. A point on a pole has no single parameter: it becomes a run of
 * corners along the pole's line, in the direction that keeps the face on the left.
 */
final class RingTracer {
  private static final int POLE_STEPS = 24;

  private final Surface surface;
  private final List<Pole> poles;
  private final Tolerance tolerance;
  private final Cancellation cancellation;

  /** A point of a loop with the segment that leaves it. */
  record Step(Vec point, Chord chord) {}

  RingTracer(Surface surface, Tolerance tolerance, Cancellation cancellation) {
    this.surface = surface;
    this.poles = surface.poles();
    this.tolerance = tolerance;
    this.cancellation = cancellation;
  }

  /** Returns the points of a loop, without repeats. */
  static List<Step> steps(Loop loop, Polylines polylines) {
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < loop.coedges().size(); i++) {
      Coedge coedge = loop.coedges().get(i);
      List<Chord> chords = polylines.of(coedge.edge());
      for (Chord chord : coedge.forward() ? chords : chords.reversed()) {
        if (chord.start.distance(chord.end) > 0) {
          steps.add(new Step(coedge.forward() ? chord.start : chord.end, chord));
        }
      }
      // Some exporters leave out an edge, such as the seam between two circles of one loop.
      Vec end = coedge.end().point();
      Vec next = loop.coedges().get((i + 1) % loop.coedges().size()).start().point();
      if (end.distance(next) > Chord.EXACT) {
        steps.add(new Step(end, new Chord(Arc.straight(end, next), end, next)));
      }
      Limit.CORNERS.check(steps.size());
    }
    return steps;
  }

  /** Returns a loop's ring, which is empty if the loop is only a pole. */
  Ring trace(List<Step> loop) {
    List<Step> steps = new ArrayList<>(loop);
    BitSet polar = polarSteps(steps);
    int count = steps.size();
    if (polar.cardinality() == count) {
      return new Ring(List.of(), Uv.ZERO);
    }
    // Start just after a pole, so that the last pole can close the ring.
    int start = 0;
    while (!polar.isEmpty() && (polar.get(start) || !polar.get((start + count - 1) % count))) {
      start++;
    }
    List<Corner> corners = new ArrayList<>(count);
    List<Step> onPole = new ArrayList<>();
    double enough = tolerance.chord() / 2;
    for (int i = 0; i < count; i++) {
      Step step = steps.get((start + i) % count);
      if (polar.get((start + i) % count)) {
        onPole.add(step);
        continue;
      }
      cancellation.check();
      Uv last = corners.isEmpty() ? null : corners.getLast().at();
      Uv at = surface.closest(step.point, onPole.isEmpty() ? last : null, i == 0 ? 1e-6 : enough);
      if (!Double.isFinite(at.u() + at.v())) {
        throw new AkinException("its surface is degenerate");
      }
      at = last == null ? at : surface.nearest(at, last);
      if (!onPole.isEmpty()) {
        at = crossPole(onPole, at, corners);
        onPole.clear();
      }
      corners.add(new Corner(step.point, at, step.chord, null));
    }
    Uv first = corners.getFirst().at();
    if (onPole.isEmpty()) {
      return new Ring(corners, surface.nearest(first, corners.getLast().at()).minus(first));
    }
    runAlong(poleAt(onPole.getFirst().point, corners.getLast().at()), onPole, first, corners);
    return new Ring(corners, Uv.ZERO);
  }

  /** A point is on a pole if it is much nearer to it than to its neighbours. */
  private BitSet polarSteps(List<Step> steps) {
    var polar = new BitSet();
    int count = steps.size();
    for (Pole pole : poles) {
      for (int i = 0; i < count; i++) {
        Vec point = steps.get(i).point;
        double distance = point.distance(pole.point());
        if (distance < tolerance.gap()) {
          double before = point.distance(steps.get((i + count - 1) % count).point);
          double after = point.distance(steps.get((i + 1) % count).point);
          if (distance < 1e-4 * tolerance.chord() || distance < 0.1 * Math.min(before, after)) {
            polar.set(i);
          }
        }
      }
    }
    return polar;
  }

  /**
   * Of two poles at one point, as in a horn torus, the one nearer in the parameter plane is meant.
   */
  private Pole poleAt(Vec point, Uv from) {
    double nearest = poles.stream().mapToDouble(p -> p.point().distance(point)).min().orElse(0);
    return poles.stream()
        .filter(pole -> !(pole.point().distance(point) > nearest + tolerance.chord()))
        .min(Comparator.comparingDouble(pole -> Math.abs(pole.value() - from.get(pole.axis()))))
        .orElseThrow();
  }

  /**
   * Adds the corners on a pole, and returns the next point in the period where the ring goes on.
   */
  private Uv crossPole(List<Step> onPole, Uv next, List<Corner> corners) {
    Uv last = corners.getLast().at();
    Pole pole = poleAt(onPole.getFirst().point, last);
    int along = 1 - pole.axis();
    Range range = surface.range(along);
    Uv beyond = next;
    if (range.closed()) {
      boolean above = pole.value() > last.get(pole.axis());
      double direction = above == (along == 0) ? -1 : 1;
      double middle = last.get(along) + direction * range.length() * (0.5 + 1e-3);
      beyond = Uv.of(along, range.nearest(next.get(along), middle), next.get(pole.axis()));
    }
    runAlong(pole, onPole, beyond, corners);
    return beyond;
  }

  private void runAlong(Pole pole, List<Step> onPole, Uv next, List<Corner> corners) {
    int along = 1 - pole.axis();
    double from = corners.getLast().at().get(along);
    double length = next.get(along) - from;
    double share = Math.min(Math.abs(length) / surface.range(along).length(), 4);
    int count = Math.max(onPole.size(), (int) Math.ceil(POLE_STEPS * share - 0.01));
    for (int i = 0; i <= count; i++) {
      Step step = onPole.get(Math.min(i, onPole.size() - 1));
      Uv at = Uv.of(along, from + length * i / count, pole.value());
      corners.add(new Corner(step.point, at, i == count ? step.chord : null, pole));
    }
  }

  /** Returns the ring that runs once round the surface on a pole. */
  static Ring around(Pole pole, double start, double period) {
    List<Corner> corners = new ArrayList<>();
    for (int i = 0; i < POLE_STEPS; i++) {
      Uv at = Uv.of(pole.axis(), pole.value(), start + period * i / POLE_STEPS);
      corners.add(new Corner(pole.point(), at, null, pole));
    }
    return new Ring(corners, Uv.of(pole.axis(), 0, period));
  }
}
