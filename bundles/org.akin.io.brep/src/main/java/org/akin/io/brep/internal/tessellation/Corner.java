package org.akin.io.brep.internal.tessellation;

import org.akin.io.brep.internal.geometry.Pole;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A point of a face's boundary, in space and in the parameter plane.
 *
 * @param chord the segment that leaves it, unless that is a cut or runs along a pole
 * @param pole the pole that it lies on, if any
 */
record Corner(Vec point, Uv at, @Nullable Chord chord, @Nullable Pole pole) {
  Corner moved(Uv shift) {
    return new Corner(point, at.plus(shift), chord, pole);
  }

  Corner leaving(@Nullable Chord other) {
    return new Corner(point, at, other, pole);
  }

  double deviation() {
    return chord == null ? 0 : chord.deviation;
  }
}
