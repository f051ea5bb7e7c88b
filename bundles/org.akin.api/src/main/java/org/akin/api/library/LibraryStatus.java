package org.akin.api.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.akin.api.LengthUnit;

/**
 * What a library holds.
 *
 * @param files the files that are there and were read
 * @param parts the searchable parts, assemblies included
 * @param failed the files that failed
 * @param missing the files that have gone
 * @param bytes the size of the database
 * @param folders the folders and single files that were indexed, by path
 * @param descriptors those the library was made with; a search uses the first installed one
 * @param attributes the names of the attributes, sorted
 */
public record LibraryStatus(
    long files,
    long parts,
    long failed,
    long missing,
    long bytes,
    List<Folder> folders,
    List<Signatures> descriptors,
    List<String> attributes) {
  /**
   * A folder or single file that was given to indexing.
   *
   * @param unit the unit remembered for it
   */
  public record Folder(Path path, Optional<LengthUnit> unit, long files) {}

  /**
   * One descriptor's share of a library.
   *
   * @param shapes how many distinct shapes it has described
   * @param installed whether a bundle provides it now
   */
  public record Signatures(
      String id, int version, Map<String, String> options, long shapes, boolean installed) {}
}
