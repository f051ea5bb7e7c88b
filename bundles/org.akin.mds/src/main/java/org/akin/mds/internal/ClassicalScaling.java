package org.akin.mds.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.stage.DistanceMatrix;
import org.akin.api.stage.Spectrum;
import org.akin.geometry.intrinsic.BlockLanczos;

/**
 * Torgerson's scaling, with weighted points: the coordinates are the three leading eigenvectors of
 * the doubly centred squared distances, each times the root of its eigenvalue.
 */
final class ClassicalScaling {
  /** Geodesics also give large negative eigenvalues, so more than three are computed. */
  private static final int CANDIDATES = 10;

  private ClassicalScaling() {}

  /** Returns the x, y and z of points whose weights sum to 1. */
  static float[][] embed(DistanceMatrix distances, double[] weights, Cancellation cancellation) {
    double[] roots = Arrays.stream(weights).map(Math::sqrt).toArray();
    Spectrum spectrum =
        BlockLanczos.dominant(
            vector -> centre(timesSquares(distances, roots, centre(vector, roots)), roots),
            roots.length,
            CANDIDATES,
            cancellation);
    int[] leading =
        IntStream.range(0, spectrum.size()).filter(k -> spectrum.value(k) > 0).limit(3).toArray();
    var axes = new float[3][roots.length];
    for (int axis = 0; axis < leading.length; axis++) {
      double scale = Math.sqrt(spectrum.value(leading[axis]));
      double[] vector = spectrum.vector(leading[axis]);
      for (int i = 0; i < roots.length; i++) {
        axes[axis][i] = (float) (scale * vector[i] / roots[i]);
      }
    }
    return axes;
  }

  /** Multiplies by minus half the squared distances, between two roots of the weights. */
  private static double[] timesSquares(DistanceMatrix distances, double[] roots, double[] vector) {
    var sums = new float[vector.length];
    for (int j = 0; j < sums.length; j++) {
      float[] row = distances.row(j);
      float factor = (float) (roots[j] * vector[j]);
      for (int i = 0; i < sums.length; i++) {
        sums[i] += row[i] * row[i] * factor;
      }
    }
    return IntStream.range(0, sums.length).mapToDouble(i -> -roots[i] * sums[i] / 2).toArray();
  }

  /** Removes the part along the roots of the weights, which are a unit vector. */
  private static double[] centre(double[] vector, double[] roots) {
    double mean = IntStream.range(0, roots.length).mapToDouble(i -> roots[i] * vector[i]).sum();
    return IntStream.range(0, roots.length).mapToDouble(i -> vector[i] - mean * roots[i]).toArray();
  }
}
