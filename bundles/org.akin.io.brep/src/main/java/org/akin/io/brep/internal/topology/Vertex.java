package org.akin.io.brep.internal.topology;

import org.akin.io.brep.internal.geometry.Vec;

/** A corner of a body. Edges meet where they have the same vertex object. */
public final class Vertex {
  private final Vec point;

  /** Creates a vertex that is distinct from all others. */
  public Vertex(Vec point) {
    this.point = point;
  }

  /** Returns where it lies. */
  public Vec point() {
    return point;
  }
}
