package org.akin.ui.internal.session;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/** Background work of which only the newest counts. It is used from the UI thread. */
public final class Latest {
  private final Widget owner;
  private final String name;
  private final Consumer<String> failed;
  private volatile @Nullable Task current;

  /**
   * Creates a place for work, which ends when its owner is disposed.
   *
   * @param failed is told, on the UI thread, why the newest work failed
   */
  public Latest(Widget owner, String name, Consumer<String> failed) {
    this.owner = owner;
    this.name = name;
    this.failed = failed;
    owner.addDisposeListener(_ -> cancel());
  }

  /** Cancels the last work, starts this, and hands its result over on the UI thread. */
  public <T> void run(Function<Task, T> work, Consumer<T> done) {
    cancel();
    var task =
        new Task(
            name,
            self -> {
              T result = work.apply(self);
              publish(self, () -> done.accept(result));
            },
            (self, message) -> publish(self, () -> failed.accept(message)));
    current = task;
    task.setSystem(true);
    task.setPriority(Job.INTERACTIVE);
    task.schedule();
  }

  /** Runs something on the UI thread for a task, unless newer work has begun by then. */
  public void publish(Task task, Runnable action) {
    UiThread.later(
        owner,
        () -> {
          if (task.equals(current)) {
            action.run();
          }
        });
  }

  /** Returns the newest work while it has not ended. */
  public Optional<Task> running() {
    return Optional.ofNullable(current).filter(task -> task.getState() != Job.NONE);
  }

  /** Stops the work and drops its result. */
  public void cancel() {
    running().ifPresent(Task::cancel);
    current = null;
  }
}
