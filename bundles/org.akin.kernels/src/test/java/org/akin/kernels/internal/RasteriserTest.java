package org.akin.kernels.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.akin.kernels.DepthTiles;

class RasteriserTest {
  @Property(tries = 30, seed = "1")
  void bothFormsDrawTheSameBits(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 16) int cameras,
      @ForAll @IntRange(min = 1, max = 5) int sixteenths) {
    var random = new Random(seed);
    var scalar = new DepthTiles(16 * sixteenths);
    var vector = new DepthTiles(16 * sixteenths);
    var positions = new float[90];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = random.nextFloat(-0.57f, 0.57f);
    }
    var projections = new float[9 * DepthTiles.CAMERAS];
    for (int k = 0; k < 9; k++) {
      float reach = k < 6 ? scalar.size() / 2 << scalar.subpixelBits() : 0.5f;
      for (int camera = 0; camera < cameras; camera++) {
        projections[k * DepthTiles.CAMERAS + camera] = reach * random.nextFloat(-0.57f, 0.57f);
      }
    }
    int[] indices = random.ints(120, 0, 30).toArray();
    new ScalarRasteriser().draw(positions, indices, projections, cameras, scalar);
    VectorRasteriser.create().draw(positions, indices, projections, cameras, vector);
    assertTrue(Arrays.stream(scalar.depths()).anyMatch(depth -> depth > 0));
    assertArrayEquals(scalar.depths(), vector.depths());
  }
}
