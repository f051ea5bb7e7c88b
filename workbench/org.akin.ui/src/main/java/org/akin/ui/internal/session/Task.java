package org.akin.ui.internal.session;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.akin.api.Progress;
import org.akin.ui.internal.Ids;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.jspecify.annotations.Nullable;

/** A job that the services can report to and be cancelled through. */
public final class Task extends Job implements Progress {
  private static final int TICKS = 1000;

  private static final ISchedulingRule IN_TURN =
      new ISchedulingRule() {
        @Override
        public boolean contains(ISchedulingRule rule) {
          return equals(rule);
        }

        @Override
        public boolean isConflicting(ISchedulingRule rule) {
          return equals(rule);
        }
      };

  private final Consumer<Task> work;
  private final BiConsumer<Task, String> failed;
  private volatile IProgressMonitor monitor = new NullProgressMonitor();
  private volatile @Nullable Activity activity;
  private long phaseStart;
  private int ticks;

  /**
   * Creates a job.
   *
   * @param failed is told, on the job's thread, why the work failed
   */
  public Task(String name, Consumer<Task> work, BiConsumer<Task, String> failed) {
    super(name);
    this.work = work;
    this.failed = failed;
  }

  @Override
  protected IStatus run(IProgressMonitor given) {
    monitor = given;
    try {
      work.accept(this);
      return isCancelled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
    } catch (CancellationException _) {
      return Status.CANCEL_STATUS;
    } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
      if (isCancelled()) {
        return Status.CANCEL_STATUS;
      }
      failed.accept(this, Problems.explain(e));
      return Status.info(getName() + " failed.");
    }
  }

  @Override
  public synchronized void report(String phase, long done, long total) {
    Activity last = activity;
    if (last == null || total != last.total() || done < last.done()) {
      phaseStart = System.nanoTime();
      ticks = 0;
      monitor.beginTask(phase, TICKS);
    }
    var now = new Activity(phase, done, total, Duration.ofNanos(System.nanoTime() - phaseStart));
    activity = now;
    int gained = (int) (TICKS * now.share()) - ticks;
    if (gained > 0 || done == 0) {
      ticks += gained;
      monitor.worked(gained);
      monitor.subTask(now.text());
    }
  }

  /** Schedules this job to run after all that were scheduled in this way before it. */
  public void inTurn() {
    setRule(IN_TURN);
    schedule();
  }

  /** Returns what was last reported. */
  public Activity activity() {
    return Objects.requireNonNullElse(activity, new Activity(getName(), 0, 0, Duration.ZERO));
  }

  @Override
  public boolean isCancelled() {
    return monitor.isCanceled();
  }

  @Override
  public boolean belongsTo(Object family) {
    return Ids.BUNDLE.equals(family);
  }
}
