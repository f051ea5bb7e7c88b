package org.akin.compare.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.api.compare.DeviationMap;
import org.akin.api.compare.PreparedShape;
import org.akin.geometry.MassProperties;
import org.junit.jupiter.api.Test;

class DeviationMeshTest {
  private static DeviationMap map(Mesh first, Mesh second) {
    var comparer = new SurfaceComparer();
    PreparedShape one = comparer.prepare(Shape.of(first));
    PreparedShape other = comparer.prepare(Shape.of(second));
    Transform transform =
        comparer.compare(one, other, OptionalDouble.empty(), Cancellation.NONE).transform();
    return comparer.deviationMap(one, other, transform, Cancellation.NONE);
  }

  private static double largest(DeviationMap.Side side) {
    float[] deviations = side.deviations();
    return IntStream.range(0, deviations.length)
        .mapToDouble(v -> deviations[v])
        .max()
        .orElseThrow();
  }

  @Test
  void showsAHoleInTheMiddleOfALargeTriangle() {
    Mesh drilled = Parts.plate(32, Parts.circle(55, 30, 1, 24));
    DeviationMap map = map(Parts.posed(Parts.plate(32), 1), drilled);
    assertEquals(2.5, largest(map.second()), 0.3);
    assertTrue(largest(map.first()) > 0.5);
    float[] p = map.first().mesh().positions();
    for (int v = 0; v < p.length / 3; v++) {
      double fromRim = Math.max(0, 1 - Math.hypot(p[3 * v] - 55, p[3 * v + 1] - 30));
      assertEquals(fromRim, map.first().deviations()[v], 0.02);
    }
  }

  @Test
  void keepsBothSurfacesWholeAndOutwardAtTheSecondSize() {
    Mesh second = Parts.handed(48);
    Mesh first = Parts.reflected(Parts.handed(24)).transformed(Transform.scaling(0.1));
    DeviationMap map = map(first, second);
    MassProperties expected = MassProperties.of(second);
    for (DeviationMap.Side side : new DeviationMap.Side[] {map.first(), map.second()}) {
      MassProperties mass = MassProperties.of(side.mesh());
      assertEquals(1, mass.area() / expected.area(), 0.002);
      assertEquals(1, mass.signedVolume() / expected.signedVolume(), 0.002);
      assertEquals(0.06, largest(side), 0.02);
    }
  }
}
