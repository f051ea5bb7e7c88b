package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.io.brep.internal.geometry.Pole;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Uv;

/**
 * Cuts open a face that goes all the way round its surface, so that it lies flat in the parameter
 * plane.
 *
 * <p>Such a face lies between a floor and a ceiling that both wrap. Where the file gives only one,
 * or neither, the other is a pole, or for a torus a line that misses all holes. The cut climbs from
 * the floor to the ceiling, by way of any holes that block it. Both sides of the cut have the same
 * points in space.
 */
final class Band {
  private static final int TRIES = 200;
  private static final long MOST_TESTS = 200_000_000;

  private final Surface surface;
  private final Tolerance tolerance;

  /** The axis that the face goes round. */
  private final int around;

  private final double period;

  /** The sign of the other axis that is on the left of a ring that runs forward. */
  private final int up;

  private long tests;

  private record Target(int ring, int corner, Uv at, double cost) {}

  private Band(Surface surface, int around, Tolerance tolerance) {
    this.surface = surface;
    this.around = around;
    this.tolerance = tolerance;
    period = surface.range(around).length();
    up = around == 0 ? 1 : -1;
  }

  /** Returns the same face as rings of which none wraps. */
  static List<Ring> unroll(Surface surface, List<Ring> rings, Tolerance tolerance) {
    List<Ring> wrapping = rings.stream().filter(Ring::wraps).toList();
    List<Ring> holes = rings.stream().filter(ring -> !ring.wraps()).toList();
    if (wrapping.isEmpty()) {
      int around = surface.range(0).closed() ? 0 : 1;
      boolean enclosing =
          surface.range(around).closed()
              && (surface.range(1 - around).closed() || surface.poles().size() == 2);
      return enclosing && holes.stream().allMatch(ring -> isHole(ring, surface))
          ? whole(surface, around, holes, tolerance)
          : rings;
    }
    int around = wrapping.getFirst().shift().u() != 0 ? 0 : 1;
    var band = new Band(surface, around, tolerance);
    if (wrapping.size() > 2 || !wrapping.stream().allMatch(band::goesRoundOnce)) {
      throw new AkinException("its loops wind about its surface in a way that bounds nothing");
    }
    Ring one = wrapping.getFirst();
    return band.between(one, wrapping.size() == 2 ? wrapping.get(1) : band.poleOf(one), holes);
  }

  /** A ring that spans a whole period holds a seam, and so is no hole whichever way it runs. */
  private static boolean isHole(Ring ring, Surface surface) {
    return ring.area() < 0
        && ring.extent(0).length() < 0.999 * surface.range(0).length()
        && ring.extent(1).length() < 0.999 * surface.range(1).length();
  }

  private boolean goesRoundOnce(Ring ring) {
    return ring.shift().get(1 - around) == 0
        && Math.round(Math.abs(ring.shift().get(around)) / period) == 1;
  }

  private static List<Ring> whole(
      Surface surface, int closedAxis, List<Ring> holes, Tolerance tolerance) {
    if (!surface.range(1 - closedAxis).closed()) {
      var band = new Band(surface, closedAxis, tolerance);
      List<Ring> ends =
          surface.poles().stream().map(pole -> RingTracer.around(pole, 0, band.period)).toList();
      return band.between(ends.get(0), ends.get(1), holes);
    }
    for (int i = 0; i < TRIES; i++) {
      int around = i % 2;
      Range other = surface.range(1 - around);
      double level = other.at((double) i / TRIES);
      if (holes.stream().noneMatch(hole -> covers(hole.extent(1 - around), other, level))) {
        var band = new Band(surface, around, tolerance);
        Uv start = Uv.of(around, surface.range(around).min(), level);
        Uv shift = Uv.of(around, band.period, 0);
        List<Corner> line = band.cut(start, start.plus(shift));
        line.addFirst(new Corner(surface.point(start), start, null, null));
        var ring = new Ring(line, shift);
        return band.between(ring, ring.reversed(), holes);
      }
    }
    throw new AkinException("its holes leave no way round its surface");
  }

  private static boolean covers(Range extent, Range axis, double level) {
    double middle = extent.at(0.5);
    return Math.abs(axis.nearest(level, middle) - middle) < 0.51 * extent.length();
  }

  private Ring poleOf(Ring ring) {
    double side = up * Math.signum(ring.shift().get(around));
    double level = level(ring);
    // A pole on the face's side comes first. With none there, the ring runs the wrong way.
    Pole pole =
        surface.poles().stream()
            .filter(candidate -> candidate.axis() != around)
            .min(
                Comparator.comparing((Pole p) -> side * (p.value() - level) < 0)
                    .thenComparingDouble(p -> Math.abs(p.value() - level)))
            .orElseThrow(() -> new AkinException("it is bounded on one side only"));
    return RingTracer.around(pole, ring.corner(0).at().get(around), -ring.shift().get(around));
  }

  /** Returns the mean of the other parameter over one turn of a ring that wraps. */
  private double level(Ring ring) {
    double sum = 0;
    for (int i = 0; i < ring.size(); i++) {
      Uv from = ring.corner(i).at();
      Uv to = ring.corner(i + 1).at();
      sum += to.minus(from).get(around) * from.toward(to, 0.5).get(1 - around);
    }
    return sum / ring.shift().get(around);
  }

  private List<Ring> between(Ring one, Ring two, List<Ring> holes) {
    Range other = surface.range(1 - around);
    boolean oneIsFloor =
        other.closed() ? one.shift().get(around) > 0 : up * level(one) < up * level(two);
    Ring floor = heading(oneIsFloor ? one : two, 1);
    Ring ceiling = heading(oneIsFloor ? two : one, -1);
    List<Ring> above = new ArrayList<>();
    above.add(other.closed() ? lifted(ceiling, level(ceiling), level(floor)) : ceiling);
    for (Ring hole : holes) {
      Ring clockwise = hole.area() > 0 ? hole.reversed() : hole;
      double level = hole.extent(1 - around).at(0.5);
      above.add(other.closed() ? lifted(clockwise, level, level(floor)) : clockwise);
    }
    return climb(floor, above);
  }

  private Ring heading(Ring ring, int direction) {
    return direction * ring.shift().get(around) > 0 ? ring : ring.reversed();
  }

  /** Moves a ring by whole periods to within one period above the floor. */
  private Ring lifted(Ring ring, double level, double floor) {
    Range other = surface.range(1 - around);
    double wanted = other.nearest(level, floor + up * other.length() * (0.5 + 1e-7));
    return ring.moved(Uv.of(around, 0, wanted - level));
  }

  /**
   * Builds the outer ring: the floor, up the cut one period on, the ceiling, and down the cut.
   *
   * @param above the ceiling and then the holes; those that the cut meets are removed
   */
  private List<Ring> climb(Ring floor, List<Ring> above) {
    Uv turn = floor.shift();
    int top = floor.farthest(1 - around, up);
    List<Corner> outer = floor.run(top, top + floor.size());
    List<Corner> descent = new ArrayList<>();
    Uv from = floor.corner(top).at();
    while (true) {
      Target target = target(from, floor, above);
      Ring ring = above.get(target.ring);
      Uv offset = target.at.minus(ring.corner(target.corner).at());
      List<Corner> cut = cut(from, target.at);
      cut.forEach(corner -> outer.add(corner.moved(turn)));
      descent.addAll(cut);
      if (target.ring == 0) {
        outer.addAll(run(ring, target.corner, target.corner + ring.size(), offset.plus(turn)));
        break;
      }
      int exit = ring.farthest(1 - around, up);
      outer.addAll(run(ring, target.corner, exit, offset.plus(turn)));
      int entry = target.corner == exit ? exit + ring.size() : target.corner;
      descent.addAll(run(ring, exit, entry, offset).reversed());
      from = ring.corner(exit).at().plus(offset);
      above.remove(target.ring);
    }
    outer.addAll(descent.reversed());
    above.set(0, new Ring(outer, Uv.ZERO));
    return above;
  }

  private static List<Corner> run(Ring ring, int first, int last, Uv offset) {
    return ring.run(first, last).stream().map(corner -> corner.moved(offset)).toList();
  }

  private double height(Uv at) {
    return up * at.get(1 - around);
  }

  /** Returns the corner above a point that can be reached most nearly straight up. */
  private Target target(Uv from, Ring floor, List<Ring> above) {
    var targets = new PriorityQueue<>(Comparator.comparingDouble(Target::cost));
    double span = Math.abs(height(from) - up * level(above.getFirst())) + Chord.EXACT;
    for (int ring = 0; ring < above.size(); ring++) {
      List<Corner> corners = above.get(ring).corners();
      for (int i = 0; i < corners.size(); i++) {
        Uv at = beside(corners.get(i).at(), from);
        double rise = (height(at) - height(from)) / span;
        double cost = Math.abs(at.minus(from).get(around)) / period + 0.1 * Math.abs(rise);
        if (rise > 1e-6 || ring == 0) {
          targets.add(new Target(ring, i, at, rise < -1e-6 ? cost + 1 : cost));
        }
      }
    }
    Target cheapest = targets.element();
    for (int i = 0; i < TRIES && !targets.isEmpty(); i++) {
      Target target = targets.remove();
      if (!blocks(floor, from, target.at)
          && above.stream().noneMatch(ring -> blocks(ring, from, target.at))) {
        return target;
      }
    }
    return cheapest;
  }

  private Uv beside(Uv at, Uv other) {
    double value = surface.range(around).nearest(at.get(around), other.get(around));
    return Uv.of(around, value, at.get(1 - around));
  }

  private boolean blocks(Ring ring, Uv from, Uv to) {
    tests += ring.size();
    if (tests > MOST_TESTS) {
      throw new AkinException("it has too many holes to be cut open");
    }
    Uv middle = from.toward(to, 0.5);
    return ring.blocks(from, to, at -> beside(at, middle));
  }

  /** Returns the corners that a straight cut needs between its ends. */
  private List<Corner> cut(Uv from, Uv to) {
    Tolerance own =
        tolerance.covering(Stream.of(from, from.toward(to, 0.5), to).map(surface::point).toList());
    int axis = height(from) == height(to) ? around : 1 - around;
    double[] shares = Grid.lines(surface, axis, from, to, own);
    List<Corner> corners = new ArrayList<>();
    for (int i = 1; i < shares.length - 1; i++) {
      Uv at = from.toward(to, shares[i]);
      corners.add(new Corner(surface.point(at), at, null, null));
    }
    return corners;
  }
}
