package org.akin.api.samples;

import java.nio.file.Path;
import java.util.List;

/**
 * Where the sample parts were written.
 *
 * @param library the folder to index
 * @param queries files outside that folder to search with; the first has identical, mirrored and
 *     similar parts in the library
 * @param attributes a CSV file of the parts' numbers, materials, costs and stock, by file name
 */
public record Samples(Path library, List<Path> queries, Path attributes) {
  /** Copies the list. */
  public Samples {
    queries = List.copyOf(queries);
  }
}
