package org.akin.api;

import java.util.concurrent.CancellationException;

/** Tells long work that its result is no longer wanted. It may be asked from any thread. */
@FunctionalInterface
public interface Cancellation {
  /** Never cancels. */
  Cancellation NONE = () -> false;

  /** Returns whether the work should stop. */
  boolean isCancelled();

  /**
   * Ends the work if it should stop. Call it every few milliseconds.
   *
   * @throws CancellationException if it should
   */
  default void check() {
    if (isCancelled()) {
      throw new CancellationException("cancelled");
    }
  }
}
