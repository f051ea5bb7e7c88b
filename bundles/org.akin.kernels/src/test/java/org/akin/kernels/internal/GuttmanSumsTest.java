package org.akin.kernels.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GuttmanSumsTest {
  @Property(tries = 100, seed = "1")
  void bothFormsAgreeOnAwkwardLengths(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 70) int count) {
    var random = new Random(seed);
    var rows = new float[4][count];
    for (int i = 0; i < 4 * count; i++) {
      rows[i % 4][i / 4] = random.nextFloat();
    }
    var scalar = new float[3][count];
    var vector = new float[3][count];
    for (int anchor = 0; anchor < count; anchor += 5) {
      new ScalarGuttmanSums().add(rows, anchor, rows[3], 0.3f, scalar);
      VectorGuttmanSums.create().add(rows, anchor, rows[3], 0.3f, vector);
    }
    assertArrayEquals(scalar, vector);
  }
}
