package org.akin.ui.internal.session;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.akin.api.library.AttributeReport;
import org.akin.api.library.IndexReport;
import org.akin.api.library.IndexRequest;
import org.akin.reports.Figures;
import org.akin.ui.internal.Settings;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.jspecify.annotations.Nullable;

/**
 * The changes to the library, one after another. Between them the folders are watched, unless the
 * user stopped the last change: watching would only start that work again. It is used from the UI
 * thread.
 */
public final class Indexing {

  private final Session session;
  private final Deque<Task> queue = new ArrayDeque<>();
  private @Nullable Task watcher;
  private volatile String note = "";

  Indexing(Session session) {
    this.session = session;
  }

  /** Indexes some folders, or all. */
  public void index(IndexRequest request) {
    change("Indexing", task -> summarize(session.library().index(request, task)));
  }

  /** Joins the rows of a CSV file to the parts. */
  public void importAttributes(Path csv) {
    change(
        "Importing attributes",
        _ -> {
          AttributeReport report = session.library().importAttributes(csv, Optional.empty());
          List<String> lines = new ArrayList<>(report.warnings());
          if (!report.unmatched().isEmpty()) {
            lines.addFirst(
                Figures.count(report.unmatched().size(), "row")
                    + " matched no part by "
                    + report.keyColumn()
                    + ", the first in line "
                    + report.unmatched().getFirst().line());
          }
          note = Wording.sentences(lines);
        });
  }

  /** Queues a change. It shows as a job that the user can cancel. */
  public void change(String name, Consumer<Task> work) {
    var task = new Task(name, work, (_, message) -> note = message);
    task.setPriority(Job.LONG);
    enqueue(task);
  }

  /** Cancels every change, and then does something that cannot be cancelled. */
  void interrupt(String name, Runnable work) {
    stop();
    var task = new Task(name, _ -> work.run(), (_, message) -> note = message);
    task.setSystem(true);
    enqueue(task);
  }

  /** Cancels what runs and what waits. What was finished stays in the library. */
  public void stop() {
    queue.removeIf(task -> !task.equals(queue.peekFirst()) && !isNeeded(task));
    queue.stream().filter(task -> !isNeeded(task)).findFirst().ifPresent(Task::cancel);
  }

  private boolean isNeeded(Task task) {
    return task.isSystem() && !task.equals(watcher);
  }

  /** Returns how far the running change is; nothing while the watched folders are quiet. */
  public Optional<Activity> activity() {
    Optional<Task> running = Optional.ofNullable(queue.peekFirst());
    return running
        .filter(task -> !task.equals(watcher) || task.activity().done() < task.activity().total())
        .map(Task::activity);
  }

  /** Returns what the user should know about the last change, or nothing. */
  public String note() {
    return note;
  }

  private void enqueue(Task task) {
    task.addJobChangeListener(
        IJobChangeListener.onDone(event -> UiThread.later(() -> next(task, event.getResult()))));
    queue.addLast(task);
    if (queue.size() == 1) {
      start(task);
    } else if (watcher != null) {
      watcher.cancel();
    }
  }

  private void start(Task task) {
    if (!task.equals(watcher)) {
      note = "";
    }
    task.schedule();
    session.refresh();
  }

  private void next(Task ended, IStatus result) {
    queue.remove(ended);
    boolean watched = ended.equals(watcher);
    if (watched) {
      watcher = null;
    }
    if (!queue.isEmpty()) {
      start(queue.getFirst());
    } else if (result.matches(IStatus.CANCEL)) {
      note = "Indexing was stopped. Update Library (F5) goes on from there.";
    } else if (!watched && Settings.watch() && session.isOpen()) {
      watch(result.isOK());
    }
    session.refresh();
  }

  /** Watches the folders. The first report must not hide why the change before it failed. */
  private void watch(boolean mayReport) {
    Consumer<IndexReport> listener =
        report -> {
          if (mayReport && (note.isEmpty() || report.added() + report.updated() > 0)) {
            summarize(report);
          }
          session.refresh();
        };
    var task =
        new Task(
            "Watching the folders",
            self -> session.library().watch(IndexRequest.of(List.of()), self, listener),
            (_, message) -> note = "The folders are no longer watched. " + message);
    task.setSystem(true);
    watcher = task;
    enqueue(task);
  }

  private void summarize(IndexReport report) {
    List<String> lines = new ArrayList<>(report.warnings());
    if (!report.skipped().isEmpty()) {
      lines.addFirst(
          Figures.count(report.skipped().size(), "native CAD file")
              + " skipped; export them as STEP.");
    }
    note = Wording.sentences(lines);
  }
}
