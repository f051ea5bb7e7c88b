package org.akin.api.stage;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** Some eigenvalues with their eigenvectors. The sign of each vector is arbitrary. */
public final class Spectrum {
  private final double[] values;
  private final double[][] vectors;

  /** Wraps the arrays, which nobody may change afterwards. */
  public Spectrum(double[] values, double[][] vectors) {
    this.values = values;
    this.vectors = vectors;
  }

  /** Returns the number of eigenvalues. */
  public int size() {
    return values.length;
  }

  /** Returns one eigenvalue. */
  public double value(int index) {
    return values[index];
  }

  /** Returns one eigenvector, with a number for each vertex. Do not change the array. */
  public double[] vector(int index) {
    return vectors[index];
  }

  /**
   * Returns for each vertex a weighted mean of the squared eigenvectors. With the weight {@code
   * exp(-t * value)} on a Laplace-Beltrami spectrum, this is the heat kernel signature at time t,
   * divided by its mean.
   *
   * @param weight turns an eigenvalue into a number that is not negative
   */
  public double[] kernelDiagonal(DoubleUnaryOperator weight) {
    double[] weights = Arrays.stream(values).map(weight).map(w -> w + Double.MIN_NORMAL).toArray();
    double total = Arrays.stream(weights).sum();
    var diagonal = new double[vectors[0].length];
    for (int k = 0; k < weights.length; k++) {
      double share = weights[k] / total;
      for (int vertex = 0; vertex < diagonal.length; vertex++) {
        diagonal[vertex] += share * vectors[k][vertex] * vectors[k][vertex];
      }
    }
    return diagonal;
  }
}
