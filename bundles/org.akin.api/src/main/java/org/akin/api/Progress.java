package org.akin.api;

/** Follows a long operation, and may cancel it. It may be called from any thread. */
public interface Progress extends Cancellation {
  /** Shows nothing and never cancels. */
  Progress NONE =
      new Progress() {
        @Override
        public void report(String task, long done, long total) {}

        @Override
        public boolean isCancelled() {
          return false;
        }
      };

  /**
   * Says how far the current task is.
   *
   * @param task what is being done, such as {@code Indexing}; it changes with each phase
   * @param done the steps finished
   * @param total all steps of this task, or 0 if not known yet
   */
  void report(String task, long done, long total);
}
