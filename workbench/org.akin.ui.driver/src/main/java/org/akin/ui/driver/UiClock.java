package org.akin.ui.driver;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/** Times each event and runnable of the UI thread, whoever's code it is. */
final class UiClock {
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private int depth;
  private long wallStart;
  private long cpuStart;
  private long longestWall;
  private long longestCpu;

  UiClock(Display display) {
    display.addListener(SWT.PreEvent, _ -> begin());
    display.addListener(SWT.PostEvent, _ -> end());
  }

  private void begin() {
    if (depth++ == 0) {
      wallStart = System.nanoTime();
      cpuStart = threads.getCurrentThreadCpuTime();
    }
  }

  private void end() {
    if (depth > 0 && --depth == 0) {
      longestWall = Math.max(longestWall, System.nanoTime() - wallStart);
      longestCpu = Math.max(longestCpu, threads.getCurrentThreadCpuTime() - cpuStart);
    }
  }

  /** Returns the longest wall and CPU times in ms since the last call; on the UI thread. */
  double[] lap() {
    double[] longest = {longestWall / 1e6, longestCpu / 1e6};
    longestWall = 0;
    longestCpu = 0;
    return longest;
  }
}
