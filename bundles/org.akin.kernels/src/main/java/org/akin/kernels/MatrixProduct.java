package org.akin.kernels;

import org.akin.kernels.internal.ScalarMatrixProduct;
import org.akin.kernels.internal.VectorMatrixProduct;
import org.akin.kernels.internal.VectorSupport;

/** The product of small float matrices that are stored row by row. */
public interface MatrixProduct {
  /** The fastest form on this machine. */
  MatrixProduct BEST =
      VectorSupport.AVAILABLE ? VectorMatrixProduct.create() : new ScalarMatrixProduct();

  /** Returns the first {@code rows} rows of a, which has {@code inner} columns, times b. */
  float[] multiply(float[] a, int rows, int inner, float[] b);
}
