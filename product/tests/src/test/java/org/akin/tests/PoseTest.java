package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.akin.api.AkinException;
import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.api.stage.PoseNormalizer;
import org.akin.geometry.Primitives;
import org.akin.geometry.Transforms;
import org.junit.jupiter.api.Test;

class PoseTest {
  private final PoseNormalizer normalizer = Product.service(PoseNormalizer.class);

  private double[] sidesAfterRandomPose(Mesh mesh, long seed) {
    Mesh moved =
        mesh.transformed(
            Transforms.randomRotation(new Random(seed)).then(Transform.translation(40, -7, 900)));
    Transform pose = normalizer.pose(moved);
    Box box = moved.transformed(pose).box();
    return DoubleStream.of(box.sizeX(), box.sizeY(), box.sizeZ())
        .map(side -> side / pose.scale())
        .sorted()
        .toArray();
  }

  @Property(tries = 30, seed = "1")
  void aCubeIsSquaredUpThoughItHasNoPrincipalAxes(@ForAll long seed) {
    assertArrayEquals(
        new double[] {10, 10, 10}, sidesAfterRandomPose(Primitives.box(10, 10, 10), seed), 0.1);
  }

  @Property(tries = 30, seed = "2")
  void anAngleBracketLiesAlongItsFacesNotItsDiagonal(@ForAll long seed) {
    Mesh bracket = Mesh.join(List.of(Primitives.box(50, 30, 4), Primitives.box(4, 30, 40)));
    assertArrayEquals(new double[] {30, 40, 50}, sidesAfterRandomPose(bracket, seed), 0.3);
  }

  @Test
  void theFarthestPointLiesOnTheUnitSphere() {
    assertEquals(2, normalizer.normalize(Primitives.box(3, 40, 500)).box().diagonal(), 1e-3);
  }

  @Test
  void aMeshWithoutAreaIsRefused() {
    assertThrows(AkinException.class, () -> normalizer.pose(Primitives.box(5, 0, 0)));
  }
}
