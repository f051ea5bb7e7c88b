package org.akin.kernels.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.akin.kernels.GradientVotes;

class GradientVotesTest {
  private static final int SIZE = 32;

  private static float[] image(DoubleBinaryOperator depth) {
    var image = new float[SIZE * SIZE];
    for (int y = 1; y < SIZE - 1; y++) {
      for (int x = 1; x < SIZE - 1; x++) {
        image[y * SIZE + x] = (float) depth.applyAsDouble(x, y);
      }
    }
    return image;
  }

  /** Each pixel is a cell of its own. */
  private static float[][] votes(GradientVotes kernel, float[] image) {
    var rows = new float[SIZE][SIZE * GradientVotes.CHANNELS];
    kernel.add(
        image,
        SIZE,
        IntStream.range(0, SIZE).map(x -> x * GradientVotes.CHANNELS).toArray(),
        rows,
        0.01f);
    return rows;
  }

  @Property(seed = "1")
  void aRampVotesForItsDirection(@ForAll @IntRange(max = 7) int direction) {
    double angle = direction * Math.PI / 4;
    float[] ramp = image((x, y) -> 0.5 + 0.005 * (x * Math.cos(angle) + y * Math.sin(angle)));
    float[] row = votes(new ScalarGradientVotes(), ramp)[10];
    for (int channel = 0; channel < GradientVotes.DEPTH; channel++) {
      assertEquals(
          channel == GradientVotes.GENTLE + direction ? 0.1 : 0,
          row[10 * GradientVotes.CHANNELS + channel],
          1e-4);
    }
  }

  @Property(tries = 20, seed = "2")
  void bothFormsGiveTheSameBits(@ForAll long seed) {
    var random = new Random(seed);
    float[] image = image((x, _) -> x > 15 && random.nextInt(9) > 0 ? 0 : random.nextInt(5) / 30.0);
    assertArrayEquals(
        votes(new ScalarGradientVotes(), image), votes(VectorGradientVotes.create(), image));
  }
}
