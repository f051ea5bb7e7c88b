package org.akin.geometry.intrinsic;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.stage.Spectrum;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.eig.SymmetricQRAlgorithmDecomposition_DDRM;

/**
 * The dominant eigenvalues of a large symmetric matrix, by Ruhe's band form of the block Lanczos
 * method (1979) with full reorthogonalisation. EJML solves the small projected problem.
 *
 * <p>Several start vectors are needed because symmetric parts have repeated eigenvalues, of which
 * one vector would find one each. The number of steps is fixed. It suits eigenvalues that fall at
 * least like 1/k; the last of them is the least exact, and errs towards 0.
 */
public final class BlockLanczos {
  private static final int START_VECTORS = 3;
  private static final int STEPS_PER_VALUE = 3;
  private static final int EXTRA_STEPS = 18;

  /** A vector that shrinks to this share on orthogonalisation holds nothing new. */
  private static final double EXHAUSTED = 1e-9;

  private BlockLanczos() {}

  /**
   * Returns the eigenvalues of the largest magnitude, largest first, with unit eigenvectors.
   *
   * @param matrix returns a new array with the product of the matrix and a vector
   * @param count how many; all if the matrix is smaller
   */
  public static Spectrum dominant(
      UnaryOperator<double[]> matrix, int size, int count, Cancellation cancellation) {
    int steps = Math.min(size, STEPS_PER_VALUE * count + EXTRA_STEPS);
    var random = new Random(1);
    var basis = new double[steps][];
    var products = new double[steps][];
    var projected = new DMatrixRMaj(steps, steps);
    for (int j = 0; j < steps; j++) {
      cancellation.check();
      basis[j] = j < START_VECTORS ? new double[size] : products[j - START_VECTORS];
      while (!orthonormalise(basis, j)) {
        Arrays.setAll(basis[j], _ -> random.nextDouble() - 0.5);
      }
      products[j] = matrix.apply(basis[j]);
      for (int i = Math.max(0, j - START_VECTORS); i <= j; i++) {
        projected.set(i, j, dot(basis[i], products[j]));
        projected.set(j, i, projected.get(i, j));
      }
    }
    return ritzPairs(projected, basis, count);
  }

  /** Makes one vector a unit vector at right angles to those before it, if enough of it is left. */
  private static boolean orthonormalise(double[][] basis, int index) {
    double[] vector = basis[index];
    double before = Math.sqrt(dot(vector, vector));
    // In exact arithmetic only the band would count. The second round removes the rounding errors.
    for (int first : new int[] {Math.max(0, index - 2 * START_VECTORS), 0}) {
      for (int i = first; i < index; i++) {
        addMultiple(vector, basis[i], -dot(basis[i], vector));
      }
    }
    double after = Math.sqrt(dot(vector, vector));
    if (after <= EXHAUSTED * before) {
      return false;
    }
    Arrays.setAll(vector, i -> vector[i] / after);
    return true;
  }

  private static Spectrum ritzPairs(DMatrixRMaj projected, double[][] basis, int count) {
    var eigen = new SymmetricQRAlgorithmDecomposition_DDRM(true);
    if (!eigen.decompose(projected)) {
      throw new IllegalArgumentException("the matrix has no eigenvalues");
    }
    int[] order =
        IntStream.range(0, basis.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -Math.abs(eigen.getEigenvalue(i).real)))
            .limit(count)
            .mapToInt(i -> i)
            .toArray();
    var vectors = new double[order.length][];
    for (int k = 0; k < order.length; k++) {
      vectors[k] = combine(basis, Objects.requireNonNull(eigen.getEigenVector(order[k])).data);
    }
    return new Spectrum(
        Arrays.stream(order).mapToDouble(i -> eigen.getEigenvalue(i).real).toArray(), vectors);
  }

  /** Returns the weighted sum of some vectors. */
  static double[] combine(double[][] vectors, double[] weights) {
    var sum = new double[vectors[0].length];
    for (int i = 0; i < vectors.length; i++) {
      addMultiple(sum, vectors[i], weights[i]);
    }
    return sum;
  }

  /** Keeps four sums, so that the additions overlap. */
  private static double dot(double[] a, double[] b) {
    double sum0 = 0;
    double sum1 = 0;
    double sum2 = 0;
    double sum3 = 0;
    int i = 0;
    for (; i + 3 < a.length; i += 4) {
      sum0 += a[i] * b[i];
      sum1 += a[i + 1] * b[i + 1];
      sum2 += a[i + 2] * b[i + 2];
      sum3 += a[i + 3] * b[i + 3];
    }
    for (; i < a.length; i++) {
      sum0 += a[i] * b[i];
    }
    return sum0 + sum1 + sum2 + sum3;
  }

  private static void addMultiple(double[] sum, double[] vector, double factor) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * vector[i];
    }
  }
}
