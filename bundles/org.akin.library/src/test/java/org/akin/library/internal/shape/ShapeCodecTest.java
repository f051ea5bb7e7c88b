package org.akin.library.internal.shape;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.akin.api.ChordError;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.geometry.Primitives;
import org.junit.jupiter.api.Test;

class ShapeCodecTest {
  @Test
  void keepsTheMeshItsErrorsAndItsFaults() {
    Mesh mesh = Primitives.box(1, 2, 3);
    var errors = new float[mesh.triangleCount()];
    errors[5] = 0.25f;
    var shape = new Shape(mesh, new ChordError(errors), List.of("Fläche 3 fehlt", "open"));
    Shape back = ShapeCodec.decode(ShapeCodec.encode(shape));
    assertArrayEquals(mesh.positions(), back.mesh().positions());
    assertArrayEquals(mesh.indices(), back.mesh().indices());
    assertArrayEquals(errors, back.chordError().bounds());
    assertEquals(shape.faults(), back.faults());
  }
}
