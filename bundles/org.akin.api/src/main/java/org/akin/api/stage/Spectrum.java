package org.akin.api.stage;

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
}
