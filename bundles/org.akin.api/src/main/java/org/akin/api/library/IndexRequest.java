package org.akin.api.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.akin.api.AkinException;
import org.akin.api.LengthUnit;

/**
 * What to index.
 *
 * @param paths folders and files; none means all that were indexed before
 * @param descriptors descriptors to add; those the library has are always kept up to date, and a
 *     new library without any gets {@link Descriptors#DEFAULT}
 * @param unit the unit of formats that have none; it is remembered for each of the paths
 * @param threads how many files to work on at once
 */
public record IndexRequest(
    List<Path> paths, List<DescriptorChoice> descriptors, Optional<LengthUnit> unit, int threads) {
  /** Copies the lists and checks the thread count. */
  public IndexRequest {
    if (threads < 1) {
      throw new AkinException("the number of threads must be at least 1");
    }
    paths = List.copyOf(paths);
    descriptors = List.copyOf(descriptors);
  }

  /** Returns the request for these paths, with the library's settings and every core. */
  public static IndexRequest of(List<Path> paths) {
    return new IndexRequest(
        paths, List.of(), Optional.empty(), Runtime.getRuntime().availableProcessors());
  }
}
