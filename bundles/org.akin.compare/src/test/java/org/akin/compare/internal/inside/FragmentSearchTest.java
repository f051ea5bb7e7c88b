package org.akin.compare.internal.inside;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.api.compare.PartInPart.Container;
import org.akin.compare.internal.Parts;
import org.akin.geometry.MassProperties;
import org.akin.geometry.Primitives;
import org.akin.geometry.Triangle;
import org.akin.geometry.Weld;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FragmentSearchTest {
  private static final FragmentSearch SEARCH = new FragmentSearch();
  private static final Mesh SCREW = Parts.screw(20, 32);
  private static final Mesh ASSEMBLY =
      Mesh.join(
          List.of(Primitives.box(40, 30, 8), SCREW.transformed(Transform.translation(20, 15, 30))));
  private static final List<Mesh> LIBRARY =
      List.of(
          Primitives.sphere(30, 32),
          Parts.handed(32),
          Parts.handed(32).transformed(Transform.scaling(1.2)),
          ASSEMBLY,
          SCREW,
          Primitives.box(5, 0, 0));

  private static List<Container> search(Mesh query) {
    List<byte[]> summaries = LIBRARY.stream().map(Shape::of).map(SEARCH::summarize).toList();
    return SEARCH.search(
        Shape.of(query),
        summaries,
        i -> Optional.of(Shape.of(LIBRARY.get(i))),
        5,
        Cancellation.NONE);
  }

  /** Returns the end of the handed plate that has the pin, meshed otherwise and roughened. */
  private static Mesh scan() {
    Mesh fine = Weld.of(Parts.subdivided(Parts.subdivided(Parts.subdivided(Parts.handed(20)))));
    var triangle = new Triangle(fine);
    int[] kept =
        IntStream.range(0, fine.indices().length)
            .filter(i -> triangle.at(i / 3).centre(new Vector3d()).x > 52)
            .map(i -> fine.indices()[i])
            .toArray();
    var random = new Random(1);
    float[] positions = fine.positions().clone();
    for (int i = 0; i < positions.length; i++) {
      positions[i] += (float) random.nextGaussian(0, 0.05);
    }
    return new Mesh(positions, kept);
  }

  @Test
  void placesANoisyFragmentOnItsSource() {
    Mesh posed = Parts.posed(scan(), 1);
    Container best = search(posed).getFirst();
    assertEquals(1, best.index());
    assertEquals(1, best.containment().queryShare(), 0.02);
    assertEquals(0.49, best.containment().containerShare(), 0.05);
    Mesh placed = posed.transformed(best.containment().transform());
    assertEquals(
        0,
        MassProperties.of(placed).centroid().distance(MassProperties.of(scan()).centroid()),
        0.3);
  }

  @Test
  void findsAScanThatIsInsideOut() {
    Mesh scan = scan();
    int[] indices = scan.indices();
    int[] reversed =
        IntStream.range(0, indices.length).map(i -> indices[indices.length - 1 - i]).toArray();
    assertEquals(1, search(new Mesh(scan.positions(), reversed)).getFirst().index());
  }

  @Test
  void findsABodyAloneAndThenInItsAssembly() {
    List<Container> found = search(Parts.posed(Parts.screw(20, 48), 2));
    assertEquals(List.of(4, 3), found.stream().map(Container::index).toList());
    assertEquals(1, found.getFirst().containment().containerShare(), 0.02);
    double share = MassProperties.of(SCREW).area() / MassProperties.of(ASSEMBLY).area();
    assertEquals(share, found.getLast().containment().containerShare(), 0.02);
  }

  @Test
  void findsNothingForAStranger() {
    assertEquals(List.of(), search(Primitives.sphere(12, 32)));
  }

  @Test
  void refusesAQueryWithoutAreaAndADamagedSummary() {
    assertThrows(AkinException.class, () -> search(Primitives.box(5, 0, 0)));
    List<byte[]> damaged = List.of(new byte[3]);
    assertThrows(
        AkinException.class,
        () -> SEARCH.search(Shape.of(SCREW), damaged, _ -> Optional.empty(), 5, Cancellation.NONE));
  }
}
