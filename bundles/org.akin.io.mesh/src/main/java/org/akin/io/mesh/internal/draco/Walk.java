package org.akin.io.mesh.internal.draco;

import static org.akin.io.mesh.internal.draco.Corners.next;
import static org.akin.io.mesh.internal.draco.Corners.previous;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Visits the vertices in the order in which their values are stored. */
final class Walk {
  final Corners corners;

  /** For each value, the corner at which its vertex was reached. */
  final int[] reachedAt;

  private final int[] places;
  private final int[] degrees;
  private final boolean[] seen;
  private int count;

  /** Walks depth first, or else first to the vertices that most triangles predict. */
  Walk(Corners corners, boolean depthFirst) {
    this.corners = corners;
    reachedAt = new int[corners.leftmost.length];
    places = new int[reachedAt.length];
    degrees = new int[reachedAt.length];
    seen = new boolean[corners.vertex.length / 3];
    Arrays.fill(places, -1);
    for (int corner = 0; corner < corners.vertex.length; corner += 3) {
      if (isOpen(corner)) {
        visit(next(corner));
        visit(previous(corner));
        if (depthFirst) {
          depthFirst(corner);
        } else {
          byDegree(corner);
        }
      }
    }
  }

  int count() {
    return count;
  }

  /** Returns the number of the value at a corner. */
  int place(int corner) {
    return places[corners.vertex[corner]];
  }

  private boolean isOpen(int corner) {
    return corner >= 0 && !seen[corner / 3];
  }

  private boolean visit(int corner) {
    boolean fresh = place(corner) < 0;
    if (fresh) {
      places[corners.vertex[corner]] = count;
      reachedAt[count++] = corner;
    }
    return fresh;
  }

  private void depthFirst(int start) {
    Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      int corner = waiting.pop();
      if (isOpen(corner)) {
        seen[corner / 3] = true;
        boolean inner = visit(corner) && !corners.isOnBorder(corners.vertex[corner]);
        if (!inner) {
          waiting.push(corners.opposite(previous(corner)));
        }
        waiting.push(corners.opposite(next(corner)));
      }
    }
  }

  private void byDegree(int start) {
    List<Deque<Integer>> waiting =
        new ArrayList<>(
            List.of(new ArrayDeque<>(List.of(start)), new ArrayDeque<>(), new ArrayDeque<>()));
    int best = 0;
    while (best < waiting.size()) {
      if (waiting.get(best).isEmpty()) {
        best++;
        continue;
      }
      int corner = waiting.get(best).pop();
      while (isOpen(corner)) {
        seen[corner / 3] = true;
        visit(corner);
        int left = corners.opposite(previous(corner));
        int right = corners.opposite(next(corner));
        for (int side : new int[] {left, right}) {
          if (isOpen(side)) {
            int priority = place(side) >= 0 ? 0 : ++degrees[corners.vertex[side]] > 1 ? 1 : 2;
            if (priority <= best && (side == right || !isOpen(right))) {
              corner = side;
            } else {
              waiting.get(priority).push(side);
              best = Math.min(best, priority);
            }
          }
        }
      }
    }
  }
}
