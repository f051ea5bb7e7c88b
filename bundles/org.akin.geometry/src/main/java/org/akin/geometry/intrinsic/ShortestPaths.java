package org.akin.geometry.intrinsic;

import static org.akin.kernels.PathRelaxation.SOURCES;

import java.util.Arrays;
import org.akin.api.Cancellation;
import org.akin.api.stage.DistanceMatrix;
import org.akin.api.stage.Surface;
import org.akin.kernels.PathRelaxation;

/**
 * The geodesic distances between all vertices of a surface, as shortest paths in its {@link
 * GeodesicGraph}.
 *
 * <p>Dijkstra's search would take one source at a time. Here a patch of neighbouring sources shares
 * the lanes of a vector. Their fronts spread in nearly the same order, so a few Bellman-Ford sweeps
 * in breadth-first order settle them all. Lengths are integers, which makes the result exactly
 * symmetric and independent of that order.
 */
public final class ShortestPaths {
  /** Longer than any path, yet a link can be added to it. */
  private static final int UNREACHED = 1 << 30;

  private final GeodesicGraph graph;
  private final int[][] steps;
  private final float unit;
  private final int[] paths;

  private ShortestPaths(GeodesicGraph graph) {
    this.graph = graph;
    // No path leaves a vertex twice, so none is longer than each vertex's longest link in a row.
    double bound = 0;
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      float longest = 0;
      for (float length : graph.lengths(vertex)) {
        longest = Math.max(longest, length);
      }
      bound += longest;
    }
    unit = (float) (2 * bound / UNREACHED);
    steps = new int[graph.size()][];
    for (int vertex = 0; vertex < steps.length; vertex++) {
      float[] lengths = graph.lengths(vertex);
      steps[vertex] = new int[lengths.length];
      Arrays.setAll(steps[vertex], i -> Math.round(lengths[i] / unit));
    }
    paths = new int[SOURCES * graph.size()];
  }

  /** Returns the distances between all vertices. */
  public static DistanceMatrix of(Surface surface, Cancellation cancellation) {
    return new ShortestPaths(new GeodesicGraph(surface)).all(cancellation);
  }

  private DistanceMatrix all(Cancellation cancellation) {
    var rows = new float[graph.size()][graph.size()];
    var taken = new boolean[rows.length];
    for (int seed : graph.breadthFirst(0)) {
      if (taken[seed]) {
        continue;
      }
      cancellation.check();
      int[] order = graph.breadthFirst(seed);
      int[] sources = Arrays.stream(order).filter(v -> !taken[v]).limit(SOURCES).toArray();
      settle(sources, order);
      for (int lane = 0; lane < sources.length; lane++) {
        taken[sources[lane]] = true;
        copyLane(lane, rows[sources[lane]]);
      }
    }
    return new DistanceMatrix(rows);
  }

  private void settle(int[] sources, int[] order) {
    Arrays.fill(paths, UNREACHED);
    for (int lane = 0; lane < sources.length; lane++) {
      paths[sources[lane] * SOURCES + lane] = 0;
    }
    var stale = new boolean[order.length];
    Arrays.fill(stale, true);
    boolean changed = true;
    for (boolean outward = true; changed; outward = !outward) {
      changed = sweep(order, outward, stale);
    }
  }

  private boolean sweep(int[] order, boolean outward, boolean[] stale) {
    boolean changed = false;
    for (int i = 0; i < order.length; i++) {
      int vertex = order[outward ? i : order.length - 1 - i];
      int[] neighbours = graph.neighbours(vertex);
      if (stale[vertex] && PathRelaxation.BEST.relax(paths, vertex, neighbours, steps[vertex])) {
        changed = true;
        for (int neighbour : neighbours) {
          stale[neighbour] = true;
        }
      }
      stale[vertex] = false;
    }
    return changed;
  }

  private void copyLane(int lane, float[] row) {
    for (int vertex = 0; vertex < row.length; vertex++) {
      row[vertex] = paths[vertex * SOURCES + lane] * unit;
    }
  }
}
