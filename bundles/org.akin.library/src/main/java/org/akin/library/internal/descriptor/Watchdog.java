package org.akin.library.internal.descriptor;

import java.io.Serial;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;

/** Runs code that may never return on another thread, and gives up on it after a time. */
public final class Watchdog {
  private static final long POLL_MILLISECONDS = 50;
  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().daemon().name("akin-guarded-", 1).factory());

  private Watchdog() {}

  /** The work took too long. It has been told to stop, and nobody waits for it. */
  public static final class Abandoned extends AkinException {
    @Serial private static final long serialVersionUID = 1;

    Abandoned(String message) {
      super(message);
    }
  }

  /**
   * Returns the result of some work, or throws what it throws.
   *
   * @param what the subject of the sentence that says it took too long
   */
  public static <T> T call(
      String what, Duration limit, Cancellation cancellation, Function<Cancellation, T> work) {
    var left = new AtomicBoolean();
    Future<T> result = THREADS.submit(() -> work.apply(left::get));
    try {
      // Polls are counted, so that a machine that sleeps or a process that is stopped loses none.
      for (long waited = 0; waited < limit.toMillis(); waited += POLL_MILLISECONDS) {
        try {
          return result.get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
          cancellation.check();
        }
      }
      throw new Abandoned(what + " did not finish within " + limit.toSeconds() + " s");
    } catch (ExecutionException e) {
      throw unchecked(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } finally {
      left.set(true);
      result.cancel(true);
    }
  }

  /** Returns what other thread's work threw, or throws it if it is an error. */
  public static RuntimeException unchecked(ExecutionException wrapper) {
    return switch (wrapper.getCause()) {
      case Error error -> throw error;
      case RuntimeException exception -> exception;
      case null, default -> new IllegalStateException(wrapper);
    };
  }
}
