package org.akin.api.library;

import java.nio.file.Path;
import java.util.List;
import org.akin.api.AkinException;
import org.akin.api.Progress;
import org.akin.api.descriptor.Descriptor;

/** The service that opens libraries. */
public interface Libraries {
  /** Returns the file named by {@code AKIN_LIBRARY}, or else one in the user's data folder. */
  Path defaultLocation();

  /**
   * Opens a library that exists.
   *
   * @throws AkinException if it is not there, is damaged, or was written by a newer version
   */
  Library open(Path file);

  /** Opens a library, making an empty one if the file is not there. */
  Library openOrCreate(Path file);

  /**
   * Ranks each file against all the others, whole, as a search with {@link SearchOptions#all} and
   * {@link SearchOptions#anySize} does. No library is changed.
   *
   * @param files distinct files
   */
  Rankings rank(List<Path> files, Descriptor<?> descriptor, int threads, Progress progress);

  /** Does the work of one share of an {@link IndexFarm} on this thread, and returns the answer. */
  byte[] indexShare(byte[] share);
}
