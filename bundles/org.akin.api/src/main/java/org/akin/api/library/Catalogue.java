package org.akin.api.library;

import java.nio.file.Path;
import java.util.List;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Shape;

/** The contents of a library, ordered by path. Files that have gone are left out. */
public interface Catalogue {
  /** Returns the folders directly inside a folder that hold files of the library at any depth. */
  List<Path> subfolders(Path folder);

  /** Returns how many parts pass a filter. */
  long count(PartFilter filter);

  /** Returns at most {@code limit} of the parts that pass a filter, from an offset. */
  List<LibraryPart> parts(PartFilter filter, long offset, int limit);

  /** Returns the whole of a file and then its distinct parts; none if it is not in the library. */
  List<LibraryPart> partsOf(Path file);

  /** Returns at most {@code limit} of the files that failed, from an offset. */
  List<Failure> failures(long offset, int limit);

  /**
   * Returns a part's geometry, in its own coordinates.
   *
   * @throws AkinException if no copy is kept and the file has changed or cannot be read
   */
  Shape shape(LibraryPart part, Cancellation cancellation);
}
