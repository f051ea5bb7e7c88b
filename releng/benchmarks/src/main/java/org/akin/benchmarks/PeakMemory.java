package org.akin.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows the largest resident memory that a child process reaches. Linux only. */
final class PeakMemory {
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(Thread.ofPlatform().daemon().factory());
  private final AtomicInteger kilobytes = new AtomicInteger();
  private final Future<?> polling;

  PeakMemory() {
    polling = timer.scheduleAtFixedRate(this::poll, 0, 250, TimeUnit.MILLISECONDS);
  }

  private void poll() {
    ProcessHandle.current()
        .children()
        .forEach(child -> kilobytes.accumulateAndGet(peak(child), Math::max));
  }

  private static int peak(ProcessHandle process) {
    try {
      Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
      return peak.find() ? Integer.parseInt(peak.group(1)) : 0;
    } catch (IOException ended) {
      return 0;
    }
  }

  /** Returns the peak in MB. */
  double stop() {
    polling.cancel(false);
    timer.close();
    return kilobytes.get() / 1024.0;
  }
}
