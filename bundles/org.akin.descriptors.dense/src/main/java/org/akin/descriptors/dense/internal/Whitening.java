package org.akin.descriptors.dense.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.kernels.MatrixProduct;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.eig.SymmetricQRAlgorithmDecomposition_DDRM;

/** Fits the projection onto a sample's principal axes that gives each the same variance. */
final class Whitening {
  /** An axis is not amplified more than this variance would be, as a share of the largest. */
  private static final double FLOOR = 1e-4;

  private Whitening() {}

  static Projection fit(float[] vectors, int inputs, int outputs) {
    int count = vectors.length / inputs;
    var sums = new double[inputs];
    for (int i = 0; i < vectors.length; i++) {
      sums[i % inputs] += vectors[i];
    }
    var eigen = new SymmetricQRAlgorithmDecomposition_DDRM(true);
    if (!eigen.decompose(covariance(vectors, sums, count))) {
      throw new AkinException("no model fits these parts");
    }
    List<Integer> axes =
        IntStream.range(0, inputs)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).real))
            .toList();
    double floor = FLOOR * eigen.getEigenvalue(axes.getFirst()).real + Float.MIN_NORMAL;
    var projection = new Projection(new float[inputs * outputs], new float[outputs]);
    for (int output = 0; output < outputs; output++) {
      double[] axis = Objects.requireNonNull(eigen.getEigenVector(axes.get(output))).data;
      double scale = 1 / Math.sqrt(Math.max(eigen.getEigenvalue(axes.get(output)).real, floor));
      double mean = 0;
      for (int input = 0; input < inputs; input++) {
        projection.basis()[input * outputs + output] = (float) (axis[input] * scale);
        mean += axis[input] * scale * sums[input] / count;
      }
      projection.offset()[output] = (float) mean;
    }
    return projection;
  }

  private static DMatrixRMaj covariance(float[] vectors, double[] sums, int count) {
    int inputs = sums.length;
    var centred = new float[vectors.length];
    var transposed = new float[vectors.length];
    for (int i = 0; i < vectors.length; i++) {
      centred[i] = (float) (vectors[i] - sums[i % inputs] / count);
      transposed[i % inputs * count + i / inputs] = centred[i];
    }
    float[] products = MatrixProduct.BEST.multiply(transposed, inputs, count, centred);
    return DMatrixRMaj.wrap(
        inputs,
        inputs,
        IntStream.range(0, products.length)
            .mapToDouble(i -> (double) products[i] / count)
            .toArray());
  }
}
