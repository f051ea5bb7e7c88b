package org.akin.api.library;

import org.akin.api.AkinException;

/**
 * Other machines that read and describe files. While such a service is registered, indexing hands
 * it the new and changed files in shares, and records what comes back. The machines must see the
 * files under the same paths, and have the same bundles.
 */
public interface IndexFarm {
  /** Returns how many files go into one share. */
  int filesInShare();

  /** Returns how many shares may be under way at once. */
  int sharesAtOnce();

  /**
   * Has some machine call {@link Libraries#indexShare}, waits, and returns its answer. It is called
   * from many threads at once.
   *
   * @throws AkinException if no machine could do it
   */
  byte[] index(byte[] share);
}
