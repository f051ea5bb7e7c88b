package org.akin.matching.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/** Tables of the distances among a query, which is part 0, and its nearest parts. */
final class PairDistances {
  /** The query and its very nearest parts are measured against all. */
  private static final int FULL_ROWS = 3;

  /** Each other part is measured against this many that seem nearest to it. */
  private static final int NEIGHBOURS = 12;

  private PairDistances() {}

  /** Measures every pair. */
  static <S> double[][] all(List<S> parts, ToDoubleBiFunction<S, S> distance) {
    var wanted = new boolean[parts.size()][parts.size()];
    for (boolean[] row : wanted) {
      Arrays.fill(row, true);
    }
    return measure(parts, distance, wanted);
  }

  /**
   * Measures the pairs that the estimate finds near. The others get their estimate, mapped by the
   * straight line that best takes the query's estimates to its distances.
   */
  static <S> double[][] near(
      List<S> parts, ToDoubleBiFunction<S, S> distance, ToDoubleBiFunction<S, S> estimate) {
    int n = parts.size();
    double[][] estimates = all(parts, estimate);
    var wanted = new boolean[n][n];
    for (int i = 0; i < n; i++) {
      int[] order = Ranks.nearestFirst(estimates[i], i);
      for (int rank = 0; rank < order.length && (i < FULL_ROWS || rank < NEIGHBOURS); rank++) {
        wanted[i][order[rank]] = wanted[order[rank]][i] = true;
      }
    }
    double[][] distances = measure(parts, distance, wanted);
    Line line =
        Line.through(
            Arrays.copyOfRange(estimates[0], 1, n), Arrays.copyOfRange(distances[0], 1, n));
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        distances[i][j] = wanted[i][j] || i == j ? distances[i][j] : line.at(estimates[i][j]);
      }
    }
    return distances;
  }

  private static <S> double[][] measure(
      List<S> parts, ToDoubleBiFunction<S, S> distance, boolean[][] wanted) {
    var table = new double[parts.size()][parts.size()];
    IntStream.range(0, parts.size())
        .parallel()
        .forEach(
            i -> {
              for (int j = i + 1; j < table.length; j++) {
                if (wanted[i][j]) {
                  table[i][j] = table[j][i] = distance.applyAsDouble(parts.get(i), parts.get(j));
                }
              }
            });
    return table;
  }

  private record Line(double meanX, double meanY, double slope) {
    static Line through(double[] x, double[] y) {
      double meanX = Arrays.stream(x).average().orElseThrow();
      double meanY = Arrays.stream(y).average().orElseThrow();
      double products = 0;
      double squares = Double.MIN_NORMAL;
      for (int i = 0; i < x.length; i++) {
        products += (x[i] - meanX) * (y[i] - meanY);
        squares += (x[i] - meanX) * (x[i] - meanX);
      }
      return new Line(meanX, meanY, Math.max(products / squares, 0));
    }

    double at(double x) {
      return Math.max(meanY + slope * (x - meanX), 0);
    }
  }
}
