package org.akin.kernels.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MatrixProductTest {
  @Test
  void multipliesRowsByColumns() {
    float[] product =
        new ScalarMatrixProduct()
            .multiply(new float[] {1, 2, 3, 4, 9, 9}, 2, 2, new float[] {1, 0, 5, 0, 1, 7});
    assertArrayEquals(new float[] {1, 2, 19, 3, 4, 43}, product);
  }

  @Property(tries = 100, seed = "1")
  void bothFormsGiveTheSameBits(
      @ForAll @IntRange(max = 14) int rows,
      @ForAll @IntRange(min = 1, max = 20) int inner,
      @ForAll @IntRange(min = 1, max = 70) int columns) {
    var random = new Random(rows);
    var a = new float[rows * inner];
    var b = new float[inner * columns];
    for (float[] matrix : new float[][] {a, b}) {
      for (int i = 0; i < matrix.length; i++) {
        matrix[i] = random.nextFloat(-1, 1);
      }
    }
    assertArrayEquals(
        new ScalarMatrixProduct().multiply(a, rows, inner, b),
        VectorMatrixProduct.create().multiply(a, rows, inner, b));
  }
}
