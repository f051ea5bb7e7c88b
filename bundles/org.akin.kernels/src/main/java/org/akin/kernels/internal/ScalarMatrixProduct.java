package org.akin.kernels.internal;

import java.util.Arrays;
import org.akin.kernels.MatrixProduct;

/**
 * {@link MatrixProduct} in plain loops, shaped so that the compiler can vectorise the inner one.
 */
public final class ScalarMatrixProduct implements MatrixProduct {
  @Override
  public float[] multiply(float[] a, int rows, int inner, float[] b) {
    int columns = b.length / inner;
    var product = new float[rows * columns];
    var rowsOfB = new float[inner][];
    Arrays.setAll(rowsOfB, k -> Arrays.copyOfRange(b, k * columns, (k + 1) * columns));
    var sums = new float[columns];
    for (int row = 0; row < rows; row++) {
      Arrays.fill(sums, 0);
      for (int k = 0; k < inner; k++) {
        float factor = a[row * inner + k];
        float[] rowOfB = rowsOfB[k];
        for (int column = 0; column < sums.length; column++) {
          sums[column] += rowOfB[column] * factor;
        }
      }
      System.arraycopy(sums, 0, product, row * columns, columns);
    }
    return product;
  }
}
