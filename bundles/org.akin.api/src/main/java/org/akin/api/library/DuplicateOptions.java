package org.akin.api.library;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Where and how to look for duplicates.
 *
 * @param tolerance in mm, or empty to follow the meshes' chord errors
 * @param folders none for the whole library; one for the parts below it; two or more for the groups
 *     that have members below at least two of them, such as ours and a supplier's
 * @param threads how many comparisons to make at once
 */
public record DuplicateOptions(OptionalDouble tolerance, List<Path> folders, int threads) {
  /** Returns the options for the whole library, on every core. */
  public static DuplicateOptions wholeLibrary() {
    return new DuplicateOptions(
        OptionalDouble.empty(), List.of(), Runtime.getRuntime().availableProcessors());
  }
}
