package org.akin.matching.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.akin.geometry.CubeGroup;
import org.akin.geometry.ViewSphere;
import org.akin.kernels.Intersections;

/**
 * Which views of a sphere meet in each pose. The rotations move a view only within its orbit, a set
 * of at most 24 views, so a table of costs has a row for each view of the candidate and a column
 * for each view of the query in that orbit.
 */
final class Clock {
  private final List<int[]> orbits;

  /** For each pose, the cell of the table that each view of the candidate takes. */
  private final int[][] cells;

  Clock(int views) {
    List<int[]> poses =
        CubeGroup.ROTATIONS.stream().map(ViewSphere.of(views)::permutation).toList();
    var orbitOf = new int[views][];
    Arrays.setAll(
        orbitOf, view -> poses.stream().mapToInt(p -> p[view]).distinct().sorted().toArray());
    orbits =
        IntStream.range(0, views)
            .filter(view -> orbitOf[view][0] == view)
            .mapToObj(view -> orbitOf[view])
            .toList();
    cells = new int[poses.size()][views];
    for (int pose = 0; pose < cells.length; pose++) {
      for (int view = 0; view < views; view++) {
        int column = Arrays.binarySearch(orbitOf[view], poses.get(pose)[view]);
        cells[pose][view] = view * Intersections.COLUMNS + column;
      }
    }
  }

  /** Returns each orbit's views, in the order of the columns. */
  List<int[]> orbits() {
    return orbits;
  }

  /** Returns the least sum of costs over the poses: equation 15 of the paper. */
  double best(float[] costs) {
    double best = Double.MAX_VALUE;
    for (int[] pose : cells) {
      double sum = 0;
      for (int cell : pose) {
        sum += costs[cell];
      }
      best = Math.min(best, sum);
    }
    return best;
  }
}
