package org.akin.cli.internal;

import picocli.CommandLine.Option;

/** How many files to work on at once. */
final class ThreadsOption {
  private static final int MOST = 1024;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "How many cores to use (default: all).")
  int threads = Runtime.getRuntime().availableProcessors();

  int count() {
    return Math.min(threads, MOST);
  }
}
