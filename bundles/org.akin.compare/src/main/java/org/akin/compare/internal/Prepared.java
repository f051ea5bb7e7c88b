package org.akin.compare.internal;

import java.util.Optional;
import org.akin.api.Cancellation;
import org.akin.api.Shape;
import org.akin.api.compare.PreparedShape;
import org.jspecify.annotations.Nullable;

/** A shape with its moments and its surface, each worked out when it is first wanted. */
final class Prepared implements PreparedShape {
  private final Shape shape;
  private @Nullable Moments moments;
  private @Nullable Surface surface;

  Prepared(Shape shape) {
    this.shape = shape;
  }

  @Override
  public Shape shape() {
    return shape;
  }

  synchronized Moments moments() {
    if (moments == null) {
      moments = Moments.of(shape.mesh());
    }
    return moments;
  }

  /** Returns the surface, unless no triangle has an area. */
  synchronized Optional<Surface> surface(Cancellation cancellation) {
    if (surface == null) {
      surface = Surface.of(shape, moments(), cancellation).orElse(null);
    }
    return Optional.ofNullable(surface);
  }
}
