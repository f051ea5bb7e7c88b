package org.akin.library.internal.index;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.akin.api.library.LibraryPart;
import org.akin.library.internal.shape.Measures;
import org.akin.library.internal.store.Stamp;

/** What looking at one file found. */
record Examination(Survey.Visit visit, String hash, boolean recheck, Outcome outcome) {
  /** How it ended. */
  sealed interface Outcome {}

  /** The file's row is still right, but for its stamp. */
  record Same() implements Outcome {}

  /** The file could not be read. */
  record Failed(String cause) implements Outcome {}

  /** The file holds these parts, the whole first. */
  record Read(List<Occurrence> occurrences, Map<Path, Stamp> references) implements Outcome {}

  /**
   * One row of the table {@code occurrences}.
   *
   * @param details empty if the shape came from another file with the same bytes
   */
  record Occurrence(
      LibraryPart.Kind kind,
      String label,
      String name,
      String number,
      int count,
      String shapeKey,
      Optional<Details> details) {}

  /** What is stored of a shape, with the signatures that the library lacked. */
  record Details(
      int triangles,
      double chordError,
      List<String> faults,
      Measures measures,
      List<Lineup.Signature> signatures) {}
}
