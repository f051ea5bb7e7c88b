package org.akin.kernels.internal;

import static org.akin.kernels.Intersections.COLUMNS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class IntersectionsTest {
  @Property(tries = 50, seed = "1")
  void bothFormsAgree(@ForAll long seed, @ForAll @IntRange(max = 60) int length) {
    var random = new Random(seed);
    short[] table = numbers(random, 70 * COLUMNS, 500);
    short[] bins = numbers(random, length, 70);
    short[] counts = numbers(random, length, 500);
    short[] expected = numbers(random, COLUMNS, 9);
    short[] found = numbers(random, COLUMNS, 9);
    new ScalarIntersections().intersect(table, bins, counts, expected);
    VectorIntersections.create().intersect(table, bins, counts, found);
    assertArrayEquals(expected, found);
  }

  private static short[] numbers(Random random, int length, int bound) {
    var numbers = new short[length];
    for (int i = 0; i < length; i++) {
      numbers[i] = (short) random.nextInt(bound);
    }
    return numbers;
  }
}
