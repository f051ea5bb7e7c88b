package org.akin.cli.internal;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Works on a command's files on every core, and prints their outcomes in the order given. */
final class InOrder {
  /** A larger file is worked on alone, so that several need no more memory than one. */
  private static final long LARGE_BYTES = 8 << 20;

  private static final int AHEAD_PER_CORE = 4;

  private InOrder() {}

  /** The work on each file returns the step that prints it, which runs on the calling thread. */
  static void run(List<Path> files, Function<Path, Runnable> work) {
    int cores = Runtime.getRuntime().availableProcessors();
    ExecutorService pool = Executors.newFixedThreadPool(cores);
    Queue<CompletableFuture<Runnable>> started = new ArrayDeque<>();
    try {
      for (Path file : files) {
        if (files.size() == 1 || file.toFile().length() > LARGE_BYTES) {
          printUntil(0, started);
          work.apply(file).run();
        } else {
          started.add(CompletableFuture.supplyAsync(() -> work.apply(file), pool));
          printUntil(AHEAD_PER_CORE * cores, started);
        }
      }
      printUntil(0, started);
    } finally {
      pool.shutdownNow();
    }
  }

  private static void printUntil(int left, Queue<CompletableFuture<Runnable>> started) {
    while (started.size() > left) {
      started.remove().join().run();
    }
  }
}
