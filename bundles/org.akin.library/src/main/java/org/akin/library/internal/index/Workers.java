package org.akin.library.internal.index;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.akin.api.Cancellation;
import org.akin.api.Progress;
import org.akin.library.internal.descriptor.Watchdog;

/**
 * Runs jobs on several threads within a memory budget, and hands their results to the calling
 * thread in batches. Jobs start in their order. No job takes more than three quarters of the
 * budget, so small ones go on beside a huge one.
 */
public final class Workers {
  private static final long BUDGET = Math.min(Runtime.getRuntime().maxMemory() / 2, 1L << 30);
  private static final int KILOBYTE = 1024;
  private static final int BATCH = 256;
  private static final long POLL_MILLISECONDS = 100;
  private static final Duration COMMIT_AFTER = Duration.ofMillis(500);
  private static final Duration SLOW = Duration.ofSeconds(5);

  private final int threads;
  private final Progress progress;

  /** Creates a pool; its threads live only while jobs run. */
  public Workers(int threads, Progress progress) {
    this.threads = threads;
    this.progress = progress;
  }

  /**
   * One piece of work.
   *
   * @param name what is shown while it is slow
   * @param memory an estimate of the bytes that it needs
   */
  public record Job<R>(String name, long memory, Function<Cancellation, R> work) {}

  /** Runs the jobs. When it is cancelled or a job throws, what is finished is handed over first. */
  public <R> void run(String task, List<Job<R>> jobs, Consumer<List<R>> commit) {
    if (jobs.isEmpty()) {
      return;
    }
    var run = new Run<R>(task, jobs);
    try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
      try {
        run.collect(new ExecutorCompletionService<>(pool), commit);
      } finally {
        run.stopped.set(true);
      }
    }
  }

  private final class Run<R> {
    private final String task;
    private final List<Job<R>> jobs;
    private final AtomicBoolean stopped = new AtomicBoolean();
    private final Semaphore memory = new Semaphore((int) (BUDGET / KILOBYTE));
    private final Map<Job<R>, Long> started = new ConcurrentHashMap<>();
    private int submitted;
    private int done;

    Run(String task, List<Job<R>> jobs) {
      this.task = task;
      this.jobs = jobs;
    }

    void collect(ExecutorCompletionService<R> pool, Consumer<List<R>> commit) {
      List<R> batch = new ArrayList<>();
      long committed = System.nanoTime();
      try {
        while (done < jobs.size()) {
          progress.report(status(), done, jobs.size());
          progress.check();
          submit(pool);
          Future<R> finished = pool.poll(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
          if (finished != null) {
            batch.add(finished.get());
            done++;
          }
          if (batch.size() >= BATCH || System.nanoTime() - committed > COMMIT_AFTER.toNanos()) {
            flush(batch, commit);
            committed = System.nanoTime();
          }
        }
        progress.report(task, done, jobs.size());
      } catch (ExecutionException e) {
        throw Watchdog.unchecked(e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("interrupted");
      } finally {
        flush(batch, commit);
      }
    }

    /** Keeps enough jobs waiting that no thread idles during a commit. */
    private void submit(ExecutorCompletionService<R> pool) {
      for (; submitted < jobs.size() && submitted - done < BATCH + threads; submitted++) {
        Job<R> job = jobs.get(submitted);
        var _ = pool.submit(() -> perform(job));
      }
    }

    private void flush(List<R> batch, Consumer<List<R>> commit) {
      List<R> results = List.copyOf(batch);
      batch.clear();
      if (!results.isEmpty()) {
        commit.accept(results);
      }
    }

    private R perform(Job<R> job) {
      Cancellation cancellation = stopped::get;
      int share = (int) (Math.min(job.memory(), BUDGET * 3 / 4) / KILOBYTE);
      memory.acquireUninterruptibly(share);
      try {
        cancellation.check();
        started.put(job, System.nanoTime());
        return job.work().apply(cancellation);
      } finally {
        started.remove(job);
        memory.release(share);
      }
    }

    /** Names the job that has run longest, if it is slow. */
    private String status() {
      return started.entrySet().stream()
          .min(Map.Entry.comparingByValue())
          .filter(oldest -> System.nanoTime() - oldest.getValue() > SLOW.toNanos())
          .map(oldest -> task + " (still at " + oldest.getKey().name() + ")")
          .orElse(task);
    }
  }
}
