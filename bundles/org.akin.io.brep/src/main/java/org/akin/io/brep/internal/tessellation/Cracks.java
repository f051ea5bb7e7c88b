package org.akin.io.brep.internal.tessellation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.akin.io.brep.internal.geometry.Vec;

/**
 * Closes the thin gaps that rounding in a file leaves between triangles.
 *
 * <p>The sides that nothing meets form closed chains. Each chain is filled by cutting off the
 * corner with the shortest diagonal, again and again; if that takes a triangle thicker than the
 * allowed gap it is a real hole, and is left open. Each new triangle's error is its thickness.
 */
final class Cracks {
  private record Ear(double diagonal, int tip, int before, int after) {}

  private Cracks() {}

  /** Returns whether the triangles from one on have exactly the given boundary. */
  static boolean isTight(ShellMesh shell, int first, long[] boundary) {
    long balance = 0;
    for (int side = 3 * first; side < 3 * shell.triangleCount(); side++) {
      balance += Sides.signature(shell.side(side));
    }
    for (long side : boundary) {
      balance -= Sides.signature(side);
    }
    return balance == 0;
  }

  /** Adds triangles so that those from one on have the given boundary, and returns if they do. */
  static boolean mend(ShellMesh shell, int first, long[] boundary, double gap) {
    if (isTight(shell, first, boundary)) {
      return true;
    }
    boolean mended = true;
    for (List<Integer> chain : chains(lacking(shell, first, boundary))) {
      int before = shell.triangleCount();
      if (!fill(shell, chain, gap)) {
        shell.truncate(before);
        mended = false;
      }
    }
    return mended;
  }

  /** Returns, by their first vertex, the sides that further triangles would have to supply. */
  private static Map<Integer, Deque<Integer>> lacking(ShellMesh shell, int first, long[] boundary) {
    LongStream owed =
        IntStream.range(3 * first, 3 * shell.triangleCount())
            .mapToLong(side -> Sides.reversed(shell.side(side)));
    // Sorting by the lower vertex brings a side and its reverse together; the last bit tells which.
    long[] keys =
        LongStream.concat(owed, Arrays.stream(boundary))
            .filter(side -> Sides.from(side) != Sides.to(side))
            .map(side -> side < Sides.reversed(side) ? 2 * side : 2 * Sides.reversed(side) + 1)
            .sorted()
            .toArray();
    Map<Integer, Deque<Integer>> leaving = new TreeMap<>();
    int excess = 0;
    for (int i = 0; i < keys.length; i++) {
      excess += keys[i] % 2 == 0 ? 1 : -1;
      if (i + 1 == keys.length || keys[i + 1] / 2 != keys[i] / 2) {
        long side = excess > 0 ? keys[i] / 2 : Sides.reversed(keys[i] / 2);
        for (; excess != 0; excess -= Integer.signum(excess)) {
          leaving.computeIfAbsent(Sides.from(side), _ -> new ArrayDeque<>()).add(Sides.to(side));
        }
      }
    }
    return leaving;
  }

  /** Splits the sides into closed chains that visit no vertex twice. */
  private static List<List<Integer>> chains(Map<Integer, Deque<Integer>> leaving) {
    List<List<Integer>> chains = new ArrayList<>();
    for (int start : leaving.keySet()) {
      List<Integer> path = new ArrayList<>(List.of(start));
      Set<Integer> visited = new HashSet<>(path);
      Deque<Integer> onward = leaving.get(start);
      while (onward != null && !onward.isEmpty()) {
        int next = onward.remove();
        onward = leaving.get(next);
        if (visited.add(next)) {
          path.add(next);
        } else {
          List<Integer> chain = path.subList(path.lastIndexOf(next), path.size());
          chains.add(List.copyOf(chain));
          chain.forEach(visited::remove);
          chain.clear();
          path.add(next);
          visited.add(next);
        }
      }
    }
    return chains;
  }

  private static boolean fill(ShellMesh shell, List<Integer> chain, double gap) {
    int size = chain.size();
    List<Vec> points = chain.stream().map(shell::point).toList();
    int[] before = IntStream.range(0, size).map(i -> (i + size - 1) % size).toArray();
    int[] after = IntStream.range(0, size).map(i -> (i + 1) % size).toArray();
    IntFunction<Ear> ear =
        i -> new Ear(points.get(before[i]).distance(points.get(after[i])), i, before[i], after[i]);
    var ears = new PriorityQueue<>(Comparator.comparingDouble(Ear::diagonal));
    IntStream.range(0, size).mapToObj(ear).forEach(ears::add);
    for (int left = size; left > 2; ) {
      Ear next = ears.remove();
      if (before[next.tip] == next.before && after[next.tip] == next.after) {
        Vec a = points.get(next.before);
        Vec b = points.get(next.tip);
        Vec c = points.get(next.after);
        double thickness = Math.min(a.distance(b, c), Math.min(b.distance(c, a), c.distance(a, b)));
        if (thickness > gap) {
          return false;
        }
        double error = thickness < Chord.EXACT ? 0 : thickness;
        shell.add(chain.get(next.before), chain.get(next.tip), chain.get(next.after), error);
        after[next.before] = next.after;
        before[next.after] = next.before;
        before[next.tip] = -1;
        ears.add(ear.apply(next.before));
        ears.add(ear.apply(next.after));
        left--;
      }
    }
    return true;
  }
}
