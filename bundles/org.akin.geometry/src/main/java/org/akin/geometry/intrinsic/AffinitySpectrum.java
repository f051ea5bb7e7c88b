package org.akin.geometry.intrinsic;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.akin.api.Cancellation;
import org.akin.api.stage.DistanceMatrix;
import org.akin.api.stage.Spectrum;

/**
 * The dominant eigenpairs of a function of the distances on a surface.
 *
 * <p>The matrix is sampled at {@value #LANDMARKS} evenly spread landmarks, each weighted by the
 * area nearest to it, and the eigenvectors are carried to all vertices by Nyström's formula. This
 * is exact for few vertices, and good for the leading eigenpairs of a smooth function.
 */
public final class AffinitySpectrum {
  private static final int LANDMARKS = 500;

  private AffinitySpectrum() {}

  /**
   * Returns the eigenvalues of the largest magnitude, largest first.
   *
   * @param areas of the vertices; an eigenvector's squares, weighted by them, sum to 1
   */
  public static Spectrum of(
      double[] areas,
      DistanceMatrix distances,
      DoubleUnaryOperator affinity,
      int count,
      Cancellation cancellation) {
    int[] landmarks = distances.farthestPoints(LANDMARKS);
    double[] roots = Arrays.stream(distances.cellSums(landmarks, areas)).map(Math::sqrt).toArray();
    var rows = new double[landmarks.length][distances.size()];
    var sampled = new double[landmarks.length][landmarks.length];
    for (int i = 0; i < landmarks.length; i++) {
      cancellation.check();
      float[] row = distances.row(landmarks[i]);
      for (int vertex = 0; vertex < row.length; vertex++) {
        rows[i][vertex] = roots[i] * affinity.applyAsDouble(row[vertex]);
      }
      for (int j = 0; j < landmarks.length; j++) {
        sampled[i][j] = rows[i][landmarks[j]] * roots[j];
      }
    }
    Spectrum small =
        BlockLanczos.dominant(
            vector -> BlockLanczos.combine(sampled, vector), sampled.length, count, cancellation);
    var values = new double[small.size()];
    var vectors = new double[small.size()][];
    for (int k = 0; k < values.length; k++) {
      values[k] = small.value(k);
      vectors[k] = normalised(BlockLanczos.combine(rows, small.vector(k)), areas);
    }
    return new Spectrum(values, vectors);
  }

  private static double[] normalised(double[] vector, double[] areas) {
    double integral = Double.MIN_NORMAL;
    for (int i = 0; i < vector.length; i++) {
      integral += areas[i] * vector[i] * vector[i];
    }
    double norm = Math.sqrt(integral);
    return Arrays.stream(vector).map(value -> value / norm).toArray();
  }
}
