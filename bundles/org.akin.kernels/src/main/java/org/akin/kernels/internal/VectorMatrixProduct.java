package org.akin.kernels.internal;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.akin.kernels.MatrixProduct;

/** {@link MatrixProduct} on the Vector API, four rows and one vector of columns at a time. */
public final class VectorMatrixProduct implements MatrixProduct {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

  private VectorMatrixProduct() {}

  /** Returns the kernel as its interface, so that verifying a caller does not load this class. */
  public static MatrixProduct create() {
    return new VectorMatrixProduct();
  }

  @Override
  public float[] multiply(float[] a, int rows, int inner, float[] b) {
    int columns = b.length / inner;
    if (rows < 4 || columns < FLOATS.length()) {
      return new ScalarMatrixProduct().multiply(a, rows, inner, b);
    }
    var product = new float[rows * columns];
    // The last block overlaps the one before it, rather than running short.
    for (int row = 0; row < rows; row += 4) {
      for (int column = 0; column < columns; column += FLOATS.length()) {
        block(
            a,
            Math.min(row, rows - 4),
            inner,
            b,
            Math.min(column, columns - FLOATS.length()),
            columns,
            product);
      }
    }
    return product;
  }

  private static void block(
      float[] a, int row, int inner, float[] b, int column, int columns, float[] product) {
    FloatVector sum0 = FloatVector.zero(FLOATS);
    FloatVector sum1 = sum0;
    FloatVector sum2 = sum0;
    FloatVector sum3 = sum0;
    int from = row * inner;
    for (int k = 0; k < inner; k++) {
      FloatVector rowOfB = FloatVector.fromArray(FLOATS, b, k * columns + column);
      sum0 = sum0.add(rowOfB.mul(a[from + k]));
      sum1 = sum1.add(rowOfB.mul(a[from + inner + k]));
      sum2 = sum2.add(rowOfB.mul(a[from + 2 * inner + k]));
      sum3 = sum3.add(rowOfB.mul(a[from + 3 * inner + k]));
    }
    sum0.intoArray(product, row * columns + column);
    sum1.intoArray(product, (row + 1) * columns + column);
    sum2.intoArray(product, (row + 2) * columns + column);
    sum3.intoArray(product, (row + 3) * columns + column);
  }
}
