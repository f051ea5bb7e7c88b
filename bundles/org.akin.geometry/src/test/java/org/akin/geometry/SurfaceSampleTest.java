package org.akin.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class SurfaceSampleTest {
  @Test
  void spreadsByArea() {
    List<SurfaceSample> samples = SurfaceSample.spread(Primitives.box(1, 2, 3), 2200);
    List<SurfaceSample> top = samples.stream().filter(s -> s.normal().z() > 0.9).toList();
    assertEquals(200, top.size(), 2);
    assertEquals(3, top.getFirst().point().z(), 1e-9);
    assertEquals(1, top.stream().mapToDouble(s -> s.point().y()).average().orElseThrow(), 0.1);
  }

  @Test
  void findsNothingWithoutArea() {
    assertEquals(List.of(), SurfaceSample.spread(Primitives.box(1, 0, 0), 10));
  }
}
