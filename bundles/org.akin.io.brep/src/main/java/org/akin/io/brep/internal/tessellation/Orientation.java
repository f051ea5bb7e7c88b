package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns over the faces of a shell that disagree with their neighbours about which side is out. */
final class Orientation {
  private record Use(int face, long side) {}

  private record Neighbour(int face, boolean agrees) {}

  private Orientation() {}

  /**
   * Makes each connected group of faces agree, turning as few as possible.
   *
   * @param starts the first triangle of each face, and the number of triangles
   */
  static void unify(ShellMesh shell, int[] starts) {
    List<Set<Neighbour>> neighbours = neighbours(shell, starts);
    var visited = new BitSet();
    var turned = new BitSet();
    for (int seed = 0; seed < neighbours.size(); seed = visited.nextClearBit(seed)) {
      List<Integer> group = new ArrayList<>(List.of(seed));
      visited.set(seed);
      for (int i = 0; i < group.size(); i++) {
        for (Neighbour neighbour : neighbours.get(group.get(i))) {
          if (!visited.get(neighbour.face)) {
            visited.set(neighbour.face);
            turned.set(neighbour.face, turned.get(group.get(i)) == neighbour.agrees);
            group.add(neighbour.face);
          }
        }
      }
      boolean fewer = 2 * group.stream().filter(turned::get).count() <= group.size();
      for (int face : group) {
        if (turned.get(face) == fewer) {
          shell.reverse(starts[face], starts[face + 1]);
        }
      }
    }
  }

  private static List<Set<Neighbour>> neighbours(ShellMesh shell, int[] starts) {
    List<Set<Neighbour>> neighbours = new ArrayList<>();
    Map<Long, List<Use>> uses = new LinkedHashMap<>();
    for (int face = 0; face < starts.length - 1; face++) {
      neighbours.add(new LinkedHashSet<>());
      long[] sides =
          IntStream.range(3 * starts[face], 3 * starts[face + 1])
              .mapToLong(shell::side)
              .sorted()
              .toArray();
      for (long side : sides) {
        if (Arrays.binarySearch(sides, Sides.reversed(side)) < 0) {
          long key = Sides.scrambled(Math.min(side, Sides.reversed(side)));
          uses.computeIfAbsent(key, _ -> new ArrayList<>(2)).add(new Use(face, side));
        }
      }
    }
    for (List<Use> pair : uses.values()) {
      if (pair.size() == 2) {
        boolean agrees = pair.get(0).side != pair.get(1).side;
        neighbours.get(pair.get(0).face).add(new Neighbour(pair.get(1).face, agrees));
        neighbours.get(pair.get(1).face).add(new Neighbour(pair.get(0).face, agrees));
      }
    }
    return neighbours;
  }
}
