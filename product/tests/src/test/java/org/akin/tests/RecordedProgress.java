package org.akin.tests;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.akin.api.Progress;

/** Keeps the tasks that it is told, and cancels on demand. */
final class RecordedProgress implements Progress {
  final BlockingQueue<String> tasks = new LinkedBlockingQueue<>();
  volatile boolean cancelled;

  @Override
  public void report(String task, long done, long total) {
    tasks.add(task);
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }
}
