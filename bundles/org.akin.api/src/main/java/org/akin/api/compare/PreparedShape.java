package org.akin.api.compare;

import org.akin.api.Shape;

/**
 * A shape that keeps what comparing it has needed, so that the next comparison is quicker. It is
 * safe to share between threads, and grows to about 200 bytes a triangle. Only {@link
 * ShapeComparer#prepare} makes one.
 */
public interface PreparedShape {
  /** Returns the shape as it was given. */
  Shape shape();
}
