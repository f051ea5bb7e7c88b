package org.akin.api;

import java.util.List;

/**
 * A mesh in mm, with what is known of its quality.
 *
 * @param mesh the triangles
 * @param chordError how far they may lie from the exact surface
 * @param faults what the reader could not reproduce, such as a missing face; a shape with a fault
 *     is never called identical to anything
 */
public record Shape(Mesh mesh, ChordError chordError, List<String> faults) {
  /** Checks that the chord error belongs to the mesh. */
  public Shape {
    if (chordError.isKnown() && chordError.bounds().length != mesh.triangleCount()) {
      throw new IllegalArgumentException("there must be one chord error for each triangle");
    }
    faults = List.copyOf(faults);
  }

  /** Returns the shape of a mesh that came as triangles and was read whole. */
  public static Shape of(Mesh mesh) {
    return new Shape(mesh, ChordError.UNKNOWN, List.of());
  }

  /** Returns the moved shape. */
  public Shape transformed(Transform transform) {
    return new Shape(mesh.transformed(transform), chordError.scaled(transform.scale()), faults);
  }
}
