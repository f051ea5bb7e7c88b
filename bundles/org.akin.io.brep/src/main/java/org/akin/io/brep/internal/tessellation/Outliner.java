package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.io.brep.internal.geometry.Plane;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Torus;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;
import org.akin.io.brep.internal.topology.Face;
import org.akin.io.brep.internal.topology.Loop;

/**
 * Lays out the boundary of one face, and asks for finer edges where they are too coarse for it:
 * where segments cross although their curves do not, or cut across too much of the surface.
 */
final class Outliner {
  private static final int MOST_POINTS = 500_000;
  private static final int MOST_PATCHES = 200;
  private static final int MOST_TURNS = 1000;

  private final Surface surface;
  private final Tolerance tolerance;

  /** The segments whose edges are curved in the parameter plane more than in space. */
  private final Set<Chord> bent = new HashSet<>();

  private boolean settled = true;

  private Outliner(Surface surface, Tolerance tolerance) {
    this.surface = surface;
    this.tolerance = tolerance;
  }

  static Outline of(
      Face face, Polylines polylines, Tolerance tolerance, Cancellation cancellation) {
    // A sphere gets new poles, so its seams would lie across it. On a plane they are only slits.
    boolean seamless =
        face.surface() instanceof Torus torus ? torus.isSphere() : face.surface() instanceof Plane;
    Outline outline =
        traced(seamless ? face.withoutSeams() : face, polylines, tolerance, cancellation);
    if (seamless || !outline.crosses() || face.withoutSeams().equals(face)) {
      return outline;
    }
    // A seam that does not run where the surface closes is a slit, too.
    try {
      Outline without = traced(face.withoutSeams(), polylines, tolerance, cancellation);
      return without.crosses() ? outline : without;
    } catch (AkinException _) {
      return outline;
    }
  }

  private static Outline traced(
      Face face, Polylines polylines, Tolerance tolerance, Cancellation cancellation) {
    List<List<RingTracer.Step>> loops = new ArrayList<>();
    List<Vec> points = new ArrayList<>();
    for (Loop loop : face.loops()) {
      loops.add(RingTracer.steps(face.sameSense() ? loop : loop.reversed(), polylines));
      loops.getLast().forEach(step -> points.add(step.point()));
      if (points.size() > MOST_POINTS) {
        throw new AkinException("its boundary has more than " + MOST_POINTS + " points");
      }
    }
    Surface surface = face.surface().fittedTo(points);
    var tracer = new RingTracer(surface, tolerance, cancellation);
    return new Outliner(surface, tolerance).outline(loops.stream().map(tracer::trace).toList());
  }

  private Outline outline(List<Ring> traced) {
    List<Ring> rings = new ArrayList<>();
    for (Ring ring : traced) {
      if (!(surface instanceof Plane)) {
        checkAgainstSurface(ring);
      }
      if (ring.size() > 2 || (ring.size() > 0 && ring.wraps())) {
        rings.add(ring);
      } else {
        halveCurved(ring);
      }
    }
    boolean collapsed = rings.isEmpty() && traced.stream().anyMatch(ring -> ring.size() > 0);
    List<Outline.Patch> patches =
        collapsed ? List.of() : nest(Band.unroll(surface, rings, tolerance));
    if (patches.isEmpty() && !collapsed) {
      throw new AkinException("it has no boundary");
    }
    boolean crosses = false;
    for (Outline.Patch patch : patches) {
      crosses |= Crossings.find(patch.rings(), this::halveCoarser);
    }
    return new Outline(surface, patches, crosses, settled);
  }

  private void checkAgainstSurface(Ring ring) {
    if (ring.size() == 0) {
      return;
    }
    Sample from = Sample.of(surface, ring.corner(0));
    for (int i = 0; i < ring.size(); i++) {
      Sample to = Sample.of(surface, ring.corner(i + 1));
      double gap = from.point().distance(ring.corner(i).point());
      if (!(gap < Math.max(tolerance.radius() / 4, tolerance.faulty()))) {
        throw new AkinException("its edges do not lie on its surface");
      }
      Sag sag = Sag.between(surface, from, to);
      Chord chord = ring.corner(i).chord();
      if (chord != null && sag.stray() > 2 * chord.deviation + tolerance.negligible()) {
        bent.add(chord);
      }
      if (sag.isTooCoarseForEdge(tolerance)) {
        halve(ring.corner(i));
      }
      from = to;
    }
  }

  private void halve(Corner corner) {
    Chord chord = corner.chord();
    if (chord != null && chord.start.distance(chord.end) > tolerance.negligible()) {
      chord.askToHalve();
      settled = false;
    }
  }

  private void halveCurved(Ring ring) {
    ring.corners().stream().filter(corner -> corner.deviation() > 0).forEach(this::halve);
  }

  private void halveCoarser(Corner one, Corner other) {
    double larger = Math.max(one.deviation(), other.deviation());
    for (Corner corner : List.of(one, other)) {
      if (corner.deviation() > Math.max(0.4 * larger, 0.1 * tolerance.negligible())
          || bent.contains(corner.chord())) {
        halve(corner);
      }
    }
  }

  /** The largest ring is the outer one, whatever the file says; rings within it are its holes. */
  private List<Outline.Patch> nest(List<Ring> rings) {
    List<Outline.Patch> patches = new ArrayList<>();
    List<Ring> left = new ArrayList<>(rings);
    while (!left.isEmpty()) {
      if (patches.size() == MOST_PATCHES) {
        throw new AkinException("its loops do not lie within each other");
      }
      Ring outer = Collections.max(left, Comparator.comparingDouble(r -> Math.abs(r.area())));
      left.remove(outer);
      List<Ring> patch = new ArrayList<>(List.of(outer.area() < 0 ? outer.reversed() : outer));
      left = left.isEmpty() ? left : takeHoles(patch, left);
      patches.add(new Outline.Patch(patch));
    }
    return patches;
  }

  /** Adds to a patch the rings that lie within it, in some period, and returns the others. */
  private List<Ring> takeHoles(List<Ring> patch, List<Ring> rings) {
    Ring outer = patch.getFirst();
    Predicate<Uv> inside = Region.interiorOf(outer);
    Range u = outer.extent(0);
    Range v = outer.extent(1);
    List<Ring> outside = new ArrayList<>();
    for (Ring ring : rings) {
      Optional<Uv> found = Optional.empty();
      for (int probe = 0; probe < 3 && found.isEmpty(); probe++) {
        int index = probe * ring.size() / 3;
        Uv at = ring.corner(index).at().toward(ring.corner(index + 1).at(), 0.5);
        found =
            periods(0, at.u(), u).stream()
                .flatMap(du -> periods(1, at.v(), v).stream().map(dv -> new Uv(du, dv)))
                .filter(shift -> inside.test(at.plus(shift)))
                .findFirst();
      }
      if (found.isPresent()) {
        patch.add((ring.area() > 0 ? ring.reversed() : ring).moved(found.get()));
      } else {
        outside.add(ring);
        if (ring.area() * outer.area() < 0 && outer.size() < 1000) {
          // A hole may lie between a segment of the outer ring and its curve.
          halveCurved(outer);
        }
      }
    }
    return outside;
  }

  /** Returns the moves by whole periods that take a value into an extent. */
  private List<Double> periods(int axis, double value, Range extent) {
    Range range = surface.range(axis);
    if (!range.closed()) {
      return List.of(0.0);
    }
    double first = Math.ceil((extent.min() - value) / range.length());
    return IntStream.range(0, MOST_TURNS)
        .mapToObj(turn -> (first + turn) * range.length())
        .takeWhile(shift -> value + shift <= extent.max())
        .toList();
  }
}
