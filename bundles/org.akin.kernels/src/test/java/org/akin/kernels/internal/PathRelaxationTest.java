package org.akin.kernels.internal;

import static org.akin.kernels.PathRelaxation.SOURCES;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PathRelaxationTest {
  @Property(tries = 200, seed = "1")
  void bothFormsAgree(@ForAll long seed, @ForAll @IntRange(max = 9) int degree) {
    var random = new Random(seed);
    int[] scalar = random.ints(10 * SOURCES, 0, 100).toArray();
    int[] vector = scalar.clone();
    int[] neighbours = random.ints(degree, 1, 10).toArray();
    int[] steps = random.ints(degree, 0, 200).toArray();
    assertEquals(
        new ScalarPathRelaxation().relax(scalar, 0, neighbours, steps),
        VectorPathRelaxation.create().relax(vector, 0, neighbours, steps));
    assertArrayEquals(scalar, vector);
  }
}
