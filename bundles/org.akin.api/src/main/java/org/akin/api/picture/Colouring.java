package org.akin.api.picture;

import java.util.function.IntUnaryOperator;

/** The colours of a mesh before lighting, each as {@code 0xRRGGBB}. */
public sealed interface Colouring {
  /** The colour of a part about which there is nothing to say. */
  Plain STEEL = new Plain(0xA9BCD0);

  /** One colour all over. */
  record Plain(int colour) implements Colouring {}

  /** A colour for each vertex number, blended across the triangles. */
  record ByVertex(IntUnaryOperator colours) implements Colouring {}

  /** A colour for each triangle number. */
  record ByTriangle(IntUnaryOperator colours) implements Colouring {}
}
