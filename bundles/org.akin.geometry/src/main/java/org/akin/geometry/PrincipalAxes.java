package org.akin.geometry;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.eig.SymmetricQRAlgorithmDecomposition_DDRM;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The axes of a covariance matrix: continuous PCA, when it is that of {@link MassProperties}.
 *
 * @param rotation takes the axis of the largest variance to x and that of the smallest to z
 * @param variances the variances along the axes, largest first
 */
public record PrincipalAxes(Matrix3dc rotation, Vector3dc variances) {
  /** Decomposes a symmetric matrix. */
  public static PrincipalAxes of(Matrix3dc covariance) {
    var eigen = new SymmetricQRAlgorithmDecomposition_DDRM(true);
    if (!eigen.decompose(DMatrixRMaj.wrap(3, 3, covariance.get(new double[9])))) {
      throw new IllegalArgumentException("the covariance has no axes: " + covariance);
    }
    List<Integer> order =
        IntStream.range(0, 3)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).real))
            .toList();
    var x = new Vector3d(Objects.requireNonNull(eigen.getEigenVector(order.get(0))).data);
    var y = new Vector3d(Objects.requireNonNull(eigen.getEigenVector(order.get(1))).data);
    return new PrincipalAxes(
        new Matrix3d(x, y, x.cross(y, new Vector3d())).transpose(),
        new Vector3d(order.stream().mapToDouble(i -> eigen.getEigenvalue(i).real).toArray()));
  }
}
