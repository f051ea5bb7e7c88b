package org.akin.api.library;

import java.util.List;
import java.util.Optional;

/** What users have decided about duplicates. Decisions follow a file that is moved or renamed. */
public interface Decisions {
  /** Names a part the master, in place of any other among the parts that are its duplicates. */
  void nameMaster(LibraryPart part);

  /** Records that two parts are both wanted although they have one shape. */
  void keepBoth(LibraryPart first, LibraryPart second);

  /** Takes back every decision about a part. */
  void clear(LibraryPart part);

  /** Returns the decisions about parts that are there, ordered by path. */
  List<Decision> all();

  /**
   * One decision.
   *
   * @param keptWith the other part of a "keep both", or empty if {@code part} is a master
   * @param stale whether a shape has changed since it was made
   */
  record Decision(LibraryPart part, Optional<LibraryPart> keptWith, boolean stale) {}
}
