package org.akin.io.brep.internal.tessellation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.api.Cancellation;
import org.akin.io.brep.internal.geometry.Nearest;
import org.akin.io.brep.internal.geometry.Uv;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a patch with many holes into pieces with few, because the time that JTS takes grows with the
 * square of their number. A cut runs between corners only: from the middle hole, through the holes
 * next to it, to the outer ring on both sides.
 */
final class Bisection {
  private static final int FEW_HOLES = 64;
  private static final int TRIES = 50;

  private final List<Ring> rings;

  /** The axis along which the cut runs. */
  private final int axis;

  private final BitSet cut = new BitSet();

  /** One corner of one ring. */
  private record Place(int ring, int corner) {}

  /** A half of the cut: the corners on its two sides going outward, and where it ends. */
  private record Half(List<Corner> left, List<Corner> right, int end) {}

  private Bisection(List<Ring> rings) {
    this.rings = rings;
    Ring outer = rings.getFirst();
    axis = outer.extent(0).length() < outer.extent(1).length() ? 0 : 1;
  }

  /** Returns patches that together cover the given one. */
  static List<Outline.Patch> pieces(Outline.Patch patch, Cancellation cancellation) {
    List<Outline.Patch> done = new ArrayList<>();
    Deque<Outline.Patch> open = new ArrayDeque<>(List.of(patch));
    while (!open.isEmpty()) {
      cancellation.check();
      Outline.Patch next = open.pop();
      List<Outline.Patch> halves =
          next.rings().size() > FEW_HOLES ? new Bisection(next.rings()).halves() : List.of();
      halves.forEach(open::push);
      if (halves.isEmpty()) {
        done.add(next);
      }
    }
    return done;
  }

  /** Returns both halves, or nothing if no cut was found. */
  private List<Outline.Patch> halves() {
    int middle =
        IntStream.range(1, rings.size())
            .boxed()
            .sorted(Comparator.comparingDouble(i -> rings.get(i).corner(0).at().get(1 - axis)))
            .toList()
            .get(rings.size() / 2);
    cut.set(middle);
    Half up = walk(middle, 1);
    Half down = walk(middle, -1);
    if (up == null || down == null) {
      return List.of();
    }
    List<List<Ring>> halves = new ArrayList<>();
    halves.add(new ArrayList<>(List.of(side(middle, 1, up, down))));
    halves.add(new ArrayList<>(List.of(side(middle, -1, down, up))));
    Predicate<Uv> inFirst = Region.interiorOf(halves.getFirst().getFirst());
    for (int i = cut.nextClearBit(1); i < rings.size(); i = cut.nextClearBit(i + 1)) {
      Ring hole = rings.get(i);
      halves
          .get(inFirst.test(hole.corner(0).at().toward(hole.corner(1).at(), 0.5)) ? 0 : 1)
          .add(hole);
    }
    return halves.stream().map(Outline.Patch::new).toList();
  }

  /** Returns the ring that goes out along one half of the cut and comes back along the other. */
  private Ring side(int middle, int direction, Half out, Half back) {
    Ring hole = rings.get(middle);
    List<Corner> corners = hole.run(farthest(hole, -direction), farthest(hole, direction));
    corners.addAll(out.left);
    corners.addAll(rings.getFirst().run(out.end, back.end));
    corners.addAll(back.right.reversed());
    return new Ring(corners, Uv.ZERO);
  }

  private @Nullable Half walk(int start, int direction) {
    List<Corner> left = new ArrayList<>();
    List<Corner> right = new ArrayList<>();
    Place next = visible(rings.get(start).corner(farthest(rings.get(start), direction)), direction);
    while (next != null && next.ring != 0) {
      Ring hole = rings.get(next.ring);
      cut.set(next.ring);
      int exit = farthest(hole, direction);
      left.addAll(hole.run(next.corner, exit));
      right.addAll(
          hole.run(exit, next.corner == exit ? exit + hole.size() : next.corner).reversed());
      next = visible(hole.corner(exit), direction);
    }
    return next == null ? null : new Half(left, right, next.corner);
  }

  private int farthest(Ring ring, int direction) {
    return ring.farthest(axis, direction);
  }

  /** Returns a near corner ahead, and as straight ahead as may be, that nothing hides. */
  private @Nullable Place visible(Corner start, int direction) {
    Uv from = start.at();
    var nearest = new Nearest(TRIES);
    List<Place> places = new ArrayList<>();
    for (int ring = 0; ring < rings.size(); ring = cut.nextClearBit(ring + 1)) {
      List<Corner> corners = rings.get(ring).corners();
      for (int i = 0; i < corners.size(); i++) {
        Uv way = corners.get(i).at().minus(from);
        double ahead = direction * way.get(axis);
        if (ahead > Chord.EXACT
            && nearest.offer(places.size(), ahead + 3 * Math.abs(way.get(1 - axis)))) {
          places.add(new Place(ring, i));
        }
      }
    }
    Stream<Place> onOuter =
        IntStream.range(0, Math.min(TRIES, rings.getFirst().size())).mapToObj(i -> new Place(0, i));
    return Stream.concat(Arrays.stream(nearest.indices()).mapToObj(places::get), onOuter)
        .filter(place -> isClear(from, rings.get(place.ring).corner(place.corner).at(), direction))
        .findFirst()
        .orElse(null);
  }

  private boolean isClear(Uv from, Uv to, int direction) {
    return direction * to.minus(from).get(axis) > 0
        && rings.stream().noneMatch(ring -> ring.blocks(from, to, UnaryOperator.identity()));
  }
}
