package org.akin.api.library;

import java.nio.file.Path;
import java.util.Optional;
import org.akin.api.LengthUnit;
import org.akin.api.Shape;

/** What a search looks for. No part of the query's own file is ever a hit. */
public sealed interface Query {
  /** Returns the query for the whole of a file, in the unit that the library remembers for it. */
  static Query of(Path file) {
    return new OfFile(file, Optional.empty());
  }

  /**
   * The whole of a file, in the library or not.
   *
   * @param unit the unit if the format has none; else the one remembered for the file, or mm
   */
  record OfFile(Path file, Optional<LengthUnit> unit) implements Query {}

  /** A part of the library: "more like this". */
  record OfPart(LibraryPart part) implements Query {}

  /** Geometry that a program has in hand. */
  record OfShape(Shape shape) implements Query {}
}
