package org.akin.geometry;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Transform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewSphereTest {
  @ParameterizedTest
  @ValueSource(ints = {6, 18, 66, 258})
  void everyRotationOfTheCubePermutesTheViews(int views) {
    for (Transform rotation : CubeGroup.ROTATIONS) {
      int[] sorted = Arrays.stream(ViewSphere.of(views).permutation(rotation)).sorted().toArray();
      assertArrayEquals(IntStream.range(0, views).toArray(), sorted);
    }
  }

  @Test
  void otherSizesAreRefused() {
    assertThrows(AkinException.class, () -> ViewSphere.of(20));
  }
}
