package org.akin.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  private final StringWriter screen = new StringWriter();
  private long seconds;

  private ProgressBar bar(boolean terminal) {
    return new ProgressBar(new PrintWriter(screen), terminal, () -> seconds * 1_000_000_000);
  }

  @Test
  void timeLeftFollowsTheRateSinceTheTaskBegan() {
    ProgressBar bar = bar(true);
    bar.report("Scanning", 0, 0);
    seconds = 100;
    bar.report("Indexing", 100, 1000);
    seconds = 130;
    bar.report("Indexing", 250, 1000);
    assertTrue(
        screen.toString().endsWith("\rIndexing [####------------] 250/1000, 2 min 30 s left"));
    bar.clear();
    assertTrue(screen.toString().endsWith("\r" + " ".repeat(53) + "\r"));
  }

  @Test
  void aLogGetsOnlyTheReasonForAWait() {
    ProgressBar bar = bar(false);
    bar.report("Waiting for process 12", 0, 0);
    bar.report("Waiting for process 12", 0, 0);
    bar.report("Indexing", 1, 2);
    assertEquals(List.of("Waiting for process 12"), screen.toString().lines().toList());
  }
}
