package org.akin.matching.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.api.stage.Diffusion;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.osgi.service.component.annotations.Component;

/**
 * Re-ranks by diffusion on the graph of a query and its nearest parts.
 *
 * <ol>
 *   <li>Standardise each part's distances, so that one that is near to everything counts less.
 *   <li>Join two parts strongly if each is among the other's nearest.
 *   <li>Let weight spread from each part, as in manifold ranking (Zhou and others, 2004).
 *   <li>Rank by how much of that spread a part shares with the query. The source ranks by the
 *       query's spread alone.
 * </ol>
 */
@Component
public final class RankDiffusion implements Diffusion {
  /** Fewer parts than this have no neighbourhoods to speak of, and keep their distances. */
  private static final int FEWEST = 12;

  private static final double RANK_DECAY = 1.3;
  private static final double DISTANCE_DECAY = 0.75;
  private static final double SPREAD = 0.93;
  private static final double DEGREE_FLOOR = 0.01;
  private static final double DIRECT_SHARE = 0.02;

  @Override
  public <S> double[] rerank(S query, List<S> nearest, ToDoubleBiFunction<S, S> distance) {
    return order(PairDistances.all(with(query, nearest), distance));
  }

  @Override
  public <S> double[] rerank(
      S query,
      List<S> nearest,
      ToDoubleBiFunction<S, S> distance,
      ToDoubleBiFunction<S, S> estimate) {
    return nearest.size() < FEWEST
        ? rerank(query, nearest, distance)
        : order(PairDistances.near(with(query, nearest), distance, estimate));
  }

  private static <S> List<S> with(S query, List<S> nearest) {
    return Stream.concat(Stream.of(query), nearest.stream()).toList();
  }

  private static double[] order(double[][] distances) {
    if (distances.length <= FEWEST) {
      return Arrays.copyOfRange(distances[0], 1, distances.length);
    }
    double[][] z = standardised(distances);
    DMatrixRMaj reach = reach(affinities(z));
    return IntStream.range(1, z.length)
        .mapToDouble(part -> DIRECT_SHARE * z[0][part] - overlap(reach, part))
        .toArray();
  }

  private static double[][] standardised(double[][] d) {
    int n = d.length;
    var z = new double[n][n];
    for (int i = 0; i < n; i++) {
      double sum = 0;
      double squares = 0;
      for (double value : d[i]) {
        sum += value;
        squares += value * value;
      }
      double mean = sum / n;
      double spread = Math.sqrt(Math.max(squares / n - mean * mean, Double.MIN_NORMAL));
      for (int j = 0; j < n; j++) {
        double half = (d[i][j] - mean) / spread / 2;
        z[i][j] += half;
        z[j][i] += half;
      }
    }
    return z;
  }

  private static double[][] affinities(double[][] z) {
    int n = z.length;
    double[] byRank =
        IntStream.range(0, n).mapToDouble(rank -> StrictMath.pow(rank + 2, -RANK_DECAY)).toArray();
    var liking = new double[n][n];
    for (int i = 0; i < n; i++) {
      int[] order = Ranks.nearestFirst(z[i], i);
      for (int rank = 0; rank < order.length; rank++) {
        liking[i][order[rank]] = byRank[rank];
      }
    }
    var affinity = new double[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < i; j++) {
        affinity[i][j] =
            affinity[j][i] =
                liking[i][j] * liking[j][i] * StrictMath.exp(-DISTANCE_DECAY * z[i][j]);
      }
    }
    return affinity;
  }

  /** Returns the weight that reaches each part from each other one, over all paths. */
  private static DMatrixRMaj reach(double[][] affinity) {
    int n = affinity.length;
    var degrees = CommonOps_DDRM.sumRows(new DMatrixRMaj(affinity), null);
    CommonOps_DDRM.add(degrees, DEGREE_FLOOR * CommonOps_DDRM.elementSum(degrees) / n);
    var system = CommonOps_DDRM.identity(n);
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        system.add(i, j, -SPREAD * affinity[i][j] / Math.sqrt(degrees.get(i) * degrees.get(j)));
      }
    }
    var reach = new DMatrixRMaj(n, n);
    CommonOps_DDRM.invertSPD(system, reach);
    return reach;
  }

  /** Returns the Bhattacharyya coefficient of the query's spread and a part's. */
  private static double overlap(DMatrixRMaj reach, int part) {
    double shared = 0;
    double fromQuery = 0;
    double fromPart = 0;
    for (int j = 0; j < reach.numCols; j++) {
      shared += Math.sqrt(Math.max(reach.get(0, j) * reach.get(part, j), 0));
      fromQuery += reach.get(0, j);
      fromPart += reach.get(part, j);
    }
    return shared / Math.sqrt(fromQuery * fromPart);
  }
}
