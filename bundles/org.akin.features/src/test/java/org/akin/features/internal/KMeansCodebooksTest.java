package org.akin.features.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.stage.Codebook;
import org.akin.api.stage.Codebooks;
import org.junit.jupiter.api.Test;

class KMeansCodebooksTest {
  private final Codebooks codebooks = new KMeansCodebooks();

  @Test
  void clusteringFindsTheMeansOfSeparateGroups() {
    float[] vectors = {0, 1, 2, 100, 102, 104};
    Codebook codebook = codebooks.cluster(vectors, 1, 2, 7, Cancellation.NONE);
    float[] words = codebook.words().clone();
    Arrays.sort(words);
    assertArrayEquals(new float[] {1, 102}, words);
    assertEquals(102, codebook.words()[codebook.nearest(new float[] {60, 0}, 1)[0]]);
  }

  @Test
  void theSeedDecidesTheWords() {
    var random = new Random(1);
    var vectors = new float[3000 * 4];
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] = random.nextFloat();
    }
    float[] words = codebooks.cluster(vectors, 4, 9, 1, Cancellation.NONE).words();
    assertArrayEquals(words, codebooks.cluster(vectors, 4, 9, 1, Cancellation.NONE).words());
    assertFalse(
        Arrays.equals(words, codebooks.cluster(vectors, 4, 9, 2, Cancellation.NONE).words()));
  }

  @Test
  void samplingNeverRepeatsAWord() {
    float[] vectors = {5, 5, 5, 5, 5, 5, 5, 8, 5};
    float[] words = codebooks.sample(vectors, 1, 2, 3).words();
    Arrays.sort(words);
    assertArrayEquals(new float[] {5, 8}, words);
    assertEquals(
        "the examples give only 2 different features for 3 words",
        assertThrows(AkinException.class, () -> codebooks.sample(vectors, 1, 3, 3)).getMessage());
  }

  @Test
  void clusteringCanBeCancelled() {
    assertThrows(
        CancellationException.class,
        () -> codebooks.cluster(new float[] {1, 2}, 1, 2, 1, () -> true));
  }
}
