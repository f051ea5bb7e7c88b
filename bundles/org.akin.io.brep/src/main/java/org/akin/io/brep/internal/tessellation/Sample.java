package org.akin.io.brep.internal.tessellation;

import org.akin.io.brep.internal.geometry.Jet;
import org.akin.io.brep.internal.geometry.Pole;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A point of a surface.
 *
 * @param normal the unit normal, or zero on a pole
 */
record Sample(Uv at, Vec point, Vec normal, @Nullable Pole pole) {
  static Sample of(Surface surface, Uv at) {
    Jet jet = surface.jet(at);
    return new Sample(at, jet.point(), jet.normal(), null);
  }

  static Sample of(Surface surface, Corner corner) {
    return corner.pole() == null
        ? of(surface, corner.at())
        : new Sample(corner.at(), corner.pole().point(), Vec.ZERO, corner.pole());
  }

  /** Returns its parameters as seen from elsewhere: a pole is reached by the shortest way. */
  Uv seenFrom(Uv other) {
    return pole == null ? at : Uv.of(pole.axis(), pole.value(), other.get(1 - pole.axis()));
  }
}
