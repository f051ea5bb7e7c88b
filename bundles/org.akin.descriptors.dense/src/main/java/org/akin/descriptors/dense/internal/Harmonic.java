package org.akin.descriptors.dense.internal;

import java.util.List;
import java.util.function.UnaryOperator;
import org.akin.api.Transform;
import org.akin.geometry.CubeGroup;
import org.akin.geometry.Transforms;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * An irreducible representation of the cube's rotations: what a frequency is to the rotations of a
 * circle. There are five, whose sizes squared add up to 24. Their bases are chosen so that the half
 * turn about each {@link OrientedViews#BASES base camera}'s x axis is diagonal.
 *
 * @param size the number of rows and columns of its matrices
 * @param matrices the matrix of each rotation, row by row
 * @param halfTurns the diagonal, all 1 or -1, of each base camera's half turn
 */
record Harmonic(int size, double[][] matrices, int[][] halfTurns) {
  private static final Vector3d ALL = new Vector3d(1, 1, 1).normalize();
  private static final Vector3d SUM = new Vector3d(1, 1, 0).normalize();
  private static final Vector3d DIFFERENCE = new Vector3d(1, -1, 0).normalize();
  private static final Vector3d LEAN = new Vector3d(1, 1, -2).normalize();
  private static final Vector3d Z = new Vector3d(0, 0, 1);

  /** The five; the first is constant. */
  static final List<Harmonic> FIVE =
      List.of(
          of(Harmonic::unsigned, ALL),
          of(rotation -> unsigned(rotation).scale(unsigned(rotation).determinant()), ALL),
          of(Harmonic::unsigned, DIFFERENCE, LEAN),
          of(rotation -> rotation, SUM, DIFFERENCE, Z),
          of(rotation -> rotation.scale(unsigned(rotation).determinant()), SUM, DIFFERENCE, Z));

  /** Returns how a rotation permutes the three axes. */
  private static Matrix3d unsigned(Matrix3d rotation) {
    return rotation.mulComponentWise(rotation, new Matrix3d());
  }

  /** Restricts a representation in space to the span of a basis. */
  private static Harmonic of(UnaryOperator<Matrix3d> action, Vector3d... basis) {
    int size = basis.length;
    double[][] matrices =
        CubeGroup.ROTATIONS.stream()
            .map(rotation -> restrict(action, rotation, basis))
            .toArray(double[][]::new);
    var halfTurns = new int[OrientedViews.BASES.size()][size];
    for (int base = 0; base < halfTurns.length; base++) {
      Transform view = OrientedViews.BASES.get(base).view();
      double[] matrix =
          restrict(
              action,
              view.then(Transform.scaling(1, -1, -1)).then(Transforms.inverse(view)),
              basis);
      for (int i = 0; i < size; i++) {
        halfTurns[base][i] = (int) Math.round(matrix[i * size + i]);
      }
    }
    return new Harmonic(size, matrices, halfTurns);
  }

  private static double[] restrict(
      UnaryOperator<Matrix3d> action, Transform rotation, Vector3d[] basis) {
    Matrix3d acting = action.apply(new Matrix3d().set(Transforms.matrix(rotation)));
    var matrix = new double[basis.length * basis.length];
    for (int i = 0; i < matrix.length; i++) {
      matrix[i] =
          basis[i / basis.length].dot(acting.transform(basis[i % basis.length], new Vector3d()));
    }
    return matrix;
  }
}
