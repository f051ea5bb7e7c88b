package org.akin.cli.internal;

/** What the process ends with. */
final class ExitStatus {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int WRONG_USAGE = 2;
  static final int SOME_FILES_FAILED = 3;

  private ExitStatus() {}
}
