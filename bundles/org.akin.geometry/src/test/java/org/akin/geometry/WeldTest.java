package org.akin.geometry;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.akin.api.Mesh;
import org.junit.jupiter.api.Test;

class WeldTest {
  @Property(tries = 20, seed = "1")
  void numbersPointsAsAMapWould(@ForAll Random random) {
    var weld = new Weld(0);
    Map<List<Integer>, Integer> numbers = new HashMap<>();
    for (int i = 0; i < 3000; i++) {
      List<Integer> p = random.ints(3, -6, 6).boxed().toList();
      numbers.putIfAbsent(p, numbers.size());
      assertEquals(numbers.get(p), weld.vertex(p.get(0), p.get(1), p.get(2)));
    }
    assertEquals(3 * numbers.size(), weld.positions().length);
  }

  @Test
  void mergesNoiseRoundZeroAndDropsUnusedVertices() {
    float[] positions = {9, 9, 9, 0, 1, 0, -0f, 1, 1e-16f, 1e-6f, 1, 0};
    Mesh welded = Weld.of(new Mesh(positions, new int[] {1, 2, 3}));
    assertArrayEquals(new int[] {0, 0, 1}, welded.indices());
    assertArrayEquals(new float[] {0, 1, 0, 1e-6f, 1, 0}, welded.positions());
  }
}
