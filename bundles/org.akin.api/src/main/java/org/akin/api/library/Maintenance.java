package org.akin.api.library;

import java.nio.file.Path;
import java.util.List;

/** The upkeep of a library. */
public interface Maintenance {
  /** Writes a consistent copy, even during indexing, to a file that is not there yet. */
  void backUp(Path target);

  /** Reads the whole database and returns what is wrong with it; nothing if it is sound. */
  List<String> check();

  /**
   * Adds the files, signatures, attributes and decisions of another library, which stays as it is.
   * Where both know a path, this library's record stays.
   *
   * @return the number of files added
   */
  int merge(Path other);

  /**
   * Points the library at a folder that has moved; nothing is described again.
   *
   * @return the number of files that now lie below {@code to}
   */
  int relocate(Path from, Path to);

  /** Deletes a descriptor's signatures and failures, so that indexing no longer uses it. */
  void dropDescriptor(String id);
}
