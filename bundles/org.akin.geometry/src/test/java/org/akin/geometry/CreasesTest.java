package org.akin.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.akin.api.Mesh;
import org.junit.jupiter.api.Test;

class CreasesTest {
  @Test
  void aBoxHasTwelveEdgesAndThreeNormalsAtEachCorner() {
    var creases = new Creases(Primitives.box(1, 2, 3));
    assertEquals(12, creases.edges().length / 2);
    assertEquals(24, creases.vertexCount());
    assertTrue(creases.isClosed());
  }

  @Test
  void aCylinderHasOnlyItsRims() {
    assertEquals(2 * 48, new Creases(Primitives.cylinder(5, 20, 48)).edges().length / 2);
  }

  @Test
  void theNormalsOfASpherePointOutward() {
    Mesh sphere = Primitives.sphere(1, 48);
    var creases = new Creases(sphere);
    assertEquals(0, creases.edges().length);
    for (int vertex = 0; vertex < creases.vertexCount(); vertex++) {
      int at = 3 * sphere.indices()[creases.corner(vertex)];
      for (int axis = 0; axis < 3; axis++) {
        assertEquals(sphere.positions()[at + axis], creases.normal(vertex, axis), 0.03);
      }
    }
  }

  @Test
  void aSquareOfMisturnedTrianglesIsOpenAndHasNoDiagonal() {
    float[] corners = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0};
    var creases = new Creases(new Mesh(corners, new int[] {0, 1, 2, 0, 3, 2}));
    assertEquals(4, creases.edges().length / 2);
    assertFalse(creases.isClosed());
  }
}
