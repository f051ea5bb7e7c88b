package org.akin.geometry.bodies;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.geometry.MassProperties;
import org.akin.geometry.Primitives;
import org.akin.geometry.Transforms;
import org.akin.geometry.Weld;
import org.junit.jupiter.api.Test;

class BodiesTest {
  private static final Mesh CUBE = Primitives.box(10, 10, 10);
  private static final Mesh RING = Primitives.revolve(48, 8, 0, 10, 0, 10, 2, 8, 2);
  private static final Mesh HANDED =
      new Mesh(
          new float[] {0, 0, 0, 3, 0, 0, 0, 5, 0, 0, 0, 7},
          new int[] {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3});

  private static Mesh at(Mesh mesh, double x, double y, double z) {
    return mesh.transformed(Transform.translation(x, y, z));
  }

  private static List<Body> bodies(Mesh... meshes) {
    return Bodies.of(Weld.of(Mesh.join(List.of(meshes))), Cancellation.NONE);
  }

  private static List<Integer> counts(Mesh... meshes) {
    return bodies(meshes).stream().map(body -> body.placements().size()).toList();
  }

  private static Mesh shuffled(Mesh mesh, Random random) {
    List<Integer> order =
        new ArrayList<>(IntStream.range(0, mesh.triangleCount()).boxed().toList());
    Collections.shuffle(order, random);
    return new Mesh(
        mesh.positions(),
        order.stream()
            .flatMapToInt(t -> Arrays.stream(mesh.indices(), 3 * t, 3 * t + 3))
            .toArray());
  }

  @Property(tries = 30, seed = "1")
  void findsACopyInAnyPoseAndOrder(@ForAll Random random) {
    for (Mesh mesh : List.of(CUBE, RING, HANDED)) {
      Mesh copy =
          at(shuffled(mesh, random).transformed(Transforms.randomRotation(random)), 90, 0, 0);
      List<Body> bodies = bodies(mesh, copy);
      assertEquals(1, bodies.size());
      Mesh placed = bodies.getFirst().mesh().transformed(bodies.getFirst().placements().get(1));
      assertEquals(
          0,
          MassProperties.of(placed).centroid().distance(MassProperties.of(copy).centroid()),
          1e-4);
      assertEquals(copy.box().maxY(), placed.box().maxY(), 1e-4);
      assertEquals(copy.box().minZ(), placed.box().minZ(), 1e-4);
    }
  }

  @Test
  void aMirrorImageOrANearCopyIsNoCopy() {
    Mesh mirrored = HANDED.transformed(Transform.scaling(-1, 1, 1));
    assertEquals(List.of(1, 1), counts(HANDED, at(mirrored, 20, 0, 0)));
    assertEquals(List.of(1, 1), counts(CUBE, at(Primitives.box(10, 10.01, 9.99), 200, 0, 0)));
  }

  @Test
  void aCavityBelongsToItsBody() {
    Mesh cavity = at(Primitives.box(2, 2, 2), 4, 4, 4);
    assertEquals(List.of(1), counts(CUBE, cavity));
    List<Body> bodies = bodies(cavity, at(CUBE, 20, 0, 0), CUBE);
    assertEquals(List.of(24, 12), bodies.stream().map(b -> b.mesh().triangleCount()).toList());
  }

  @Test
  void bodiesThatTouchOrCrossAreOne() {
    assertEquals(List.of(1), counts(CUBE, at(CUBE, 10, 3, 4)));
    assertEquals(List.of(1), counts(CUBE, at(CUBE, 5, 5, 5)));
    Mesh bar = Primitives.box(30, 1, 1);
    assertEquals(List.of(1), counts(bar, at(Primitives.box(1, 30, 3), 15, -15, -1)));
  }

  @Test
  void bodiesStandApartEvenWhereTheirBoxesOverlap() {
    assertEquals(List.of(1, 1), counts(RING, Primitives.cylinder(7.8, 2, 48)));
    Mesh link = at(RING.transformed(Transforms.rotation(Math.PI / 2, 1, 0, 0)), 10, 0, 0);
    assertEquals(List.of(2), counts(RING, link));
  }

  @Test
  void aSoupStaysWhole() {
    Mesh open = new Mesh(CUBE.positions(), Arrays.copyOf(CUBE.indices(), 33));
    assertEquals(List.of(1), counts(CUBE, at(CUBE, 20, 0, 0), at(open, 40, 0, 0)));
    Mesh sheet = new Mesh(HANDED.positions(), new int[] {0, 1, 2, 2, 1, 0});
    assertEquals(List.of(1), counts(sheet, at(sheet, 20, 0, 0)));
  }

  @Test
  void countsThousandsOfCopies() {
    Mesh[] plate =
        IntStream.range(0, 2500)
            .mapToObj(i -> at(CUBE, 12 * (i % 50), 12 * Math.floorDiv(i, 50), 0))
            .toArray(Mesh[]::new);
    assertEquals(List.of(2500), counts(plate));
  }
}
