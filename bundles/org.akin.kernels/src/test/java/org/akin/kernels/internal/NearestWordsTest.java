package org.akin.kernels.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class NearestWordsTest {
  /** Small whole numbers make every sum exact and ties common. */
  @Property(tries = 60, seed = "1")
  void bothFormsFindTheFirstNearestWord(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 100) int count,
      @ForAll @IntRange(min = 1, max = 40) int dimensions) {
    var random = new Random(seed);
    float[] words = smallNumbers(random, count * dimensions);
    float[] vectors = smallNumbers(random, 11 * dimensions);
    var expected = new int[11];
    for (int i = 1; i < expected.length; i++) {
      double least = Double.MAX_VALUE;
      for (int word = 0; word < count; word++) {
        int x = i * dimensions;
        int w = word * dimensions;
        double distance =
            IntStream.range(0, dimensions)
                .mapToDouble(d -> Math.pow(vectors[x + d] - words[w + d], 2))
                .sum();
        expected[i] = distance < least ? word : expected[i];
        least = Math.min(least, distance);
      }
    }
    var panels = new WordPanels(words, dimensions);
    var found = new int[11];
    new ScalarNearestWords(panels).search(vectors, 1, 11, found);
    assertArrayEquals(expected, found);
    found = new int[11];
    VectorNearestWords.create(panels).search(vectors, 1, 11, found);
    assertArrayEquals(expected, found);
  }

  private static float[] smallNumbers(Random random, int length) {
    var values = new float[length];
    for (int i = 0; i < length; i++) {
      values[i] = random.nextInt(-2, 3);
    }
    return values;
  }
}
