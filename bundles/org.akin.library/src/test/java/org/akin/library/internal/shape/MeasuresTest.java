package org.akin.library.internal.shape;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.api.library.Size;
import org.akin.geometry.Primitives;
import org.akin.geometry.Transforms;
import org.junit.jupiter.api.Test;

class MeasuresTest {
  private static Measures posed(Mesh mesh, long seed) {
    Transform pose =
        Transforms.randomRotation(new Random(seed)).then(Transform.translation(90, -40, 7));
    return Measures.of(mesh.transformed(pose)).orElseThrow();
  }

  private static void assertSides(Size size, double... sides) {
    assertArrayEquals(sides, new double[] {size.length(), size.width(), size.height()}, 0.05);
  }

  @Property(tries = 30, seed = "1")
  void theBoxIsThatOfTheDrawingInAnyPose(@ForAll long seed) {
    Mesh angle = Mesh.join(List.of(Primitives.box(60, 5, 30), Primitives.box(5, 25, 30)));
    assertSides(posed(angle, seed).size(), 60, 30, 25);
    assertSides(posed(Primitives.box(20, 20, 20), seed).size(), 20, 20, 20);
    assertSides(posed(Primitives.cylinder(10, 17.3, 64), seed).size(), 20, 20, 17.3);
  }

  @Property(tries = 30, seed = "1")
  void theProfileOutlastsPoseTessellationAndScale(@ForAll long seed) {
    Profile fine = posed(Primitives.cylinder(10, 3, 200), 0).profile();
    assertTrue(fine.isWithin(posed(Primitives.cylinder(10, 3, 16), seed).profile(), 1));
    Profile larger = posed(Primitives.cylinder(254, 76.2, 64), seed).profile();
    assertTrue(fine.hasProportionsOf(larger, 0.1));
    assertEquals(Math.log(25.4), fine.logSizeRatio(larger), 0.01);
    assertFalse(fine.hasProportionsOf(posed(Primitives.cylinder(10, 4, 200), seed).profile(), 1));
  }

  @Test
  void aMeshWithoutAreaHasNoMeasures() {
    assertEquals(Optional.empty(), Measures.of(Primitives.box(5, 0, 0)));
  }
}
