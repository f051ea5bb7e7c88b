package org.akin.io.mesh.internal.draco;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A corner table: corner c belongs to triangle c / 3, and -1 is no corner. */
final class Corners {
  final int[] vertex;

  /** For each vertex, the corner from which a swing to the right passes all its others. */
  final int[] leftmost;

  /** For each other attribute, whether it has a seam along each inner edge in turn. */
  final List<BooleanSupplier> seams = new ArrayList<>();

  private final int[] opposite;

  Corners(int triangles, int vertices) {
    vertex = new int[3 * triangles];
    leftmost = new int[vertices];
    opposite = new int[3 * triangles];
    Arrays.fill(opposite, -1);
  }

  static int next(int corner) {
    return corner < 0 ? -1 : corner - corner % 3 + (corner + 1) % 3;
  }

  static int previous(int corner) {
    return next(next(corner));
  }

  /** Joins two triangles along the edges that face these corners. */
  void join(int a, int b) {
    Stream.require(opposite[a] < 0 && opposite[b] < 0);
    opposite[a] = b;
    opposite[b] = a;
  }

  int opposite(int corner) {
    return corner < 0 ? -1 : opposite[corner];
  }

  int swingLeft(int corner) {
    return next(opposite(next(corner)));
  }

  int swingRight(int corner) {
    return previous(opposite(previous(corner)));
  }

  /** Returns the corner that faces the open edge on a vertex's left. */
  int gate(int of) {
    return next(leftmost[of]);
  }

  /** Returns how many more values than vertices an attribute has. It may be asked once for each. */
  int splitBySeams(int attribute) {
    var cuts = new int[leftmost.length];
    for (int corner = 0; corner < vertex.length; corner++) {
      if (opposite[corner] / 3 >= corner / 3
          && opposite[corner] >= 0
          && seams.get(attribute).getAsBoolean()) {
        cuts[vertex[next(corner)]]++;
        cuts[vertex[previous(corner)]]++;
      }
    }
    // The first cut opens the fan round an inner vertex, and does not divide it.
    return IntStream.range(0, cuts.length)
        .map(v -> cuts[v] > 0 && !isOnBorder(v) ? cuts[v] - 1 : cuts[v])
        .sum();
  }

  boolean isOnBorder(int of) {
    return swingLeft(leftmost[of]) < 0;
  }
}
