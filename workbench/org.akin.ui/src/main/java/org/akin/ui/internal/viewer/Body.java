package org.akin.ui.internal.viewer;

import java.util.List;
import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.api.picture.Colouring;
import org.akin.geometry.Creases;
import org.jspecify.annotations.Nullable;

/**
 * A mesh made ready for drawing. Making one takes a while, so it is never done on the UI thread.
 *
 * @param outline the body that gives the feature edges and the inside, if not this one
 */
record Body(Mesh mesh, Box box, Creases creases, Colouring colouring, @Nullable Body outline) {
  static Body of(Mesh mesh) {
    return new Body(mesh, mesh.box(), new Creases(mesh), Colouring.STEEL, null);
  }

  /** Returns this body in one colour, {@code 0xRRGGBB}. */
  Body painted(int colour) {
    return new Body(mesh, box, creases, new Colouring.Plain(colour), null);
  }

  /** Returns another mesh of the same surface, such as a refined one, with this body's edges. */
  Body skinned(Mesh skin, Colouring.ByVertex colours) {
    return new Body(skin, box, new Creases(skin), colours, this);
  }

  /** Returns the box round some bodies. */
  static Box boxOf(List<Body> bodies) {
    return bodies.stream()
        .map(Body::box)
        .reduce(
            (a, b) ->
                new Box(
                    Math.min(a.minX(), b.minX()),
                    Math.min(a.minY(), b.minY()),
                    Math.min(a.minZ(), b.minZ()),
                    Math.max(a.maxX(), b.maxX()),
                    Math.max(a.maxY(), b.maxY()),
                    Math.max(a.maxZ(), b.maxZ())))
        .orElse(new Box(-1, -1, -1, 1, 1, 1));
  }
}
