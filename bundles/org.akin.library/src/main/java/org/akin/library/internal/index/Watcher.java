package org.akin.library.internal.index;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.akin.api.AkinException;
import org.akin.api.Progress;
import org.akin.api.library.IndexReport;
import org.akin.api.library.IndexRequest;

/**
 * Keeps folders indexed. An event is only a sign that something changed: once events have paused,
 * the roots are surveyed in full, so events that overflow or get lost cost nothing. Network shares
 * send no events, and neither do folders beyond the system's limit of watches; for them the roots
 * are also surveyed at intervals.
 */
public final class Watcher {
  private static final Duration QUIET = Duration.ofMillis(300);
  private static final Duration LONGEST_BURST = Duration.ofSeconds(5);
  private static final Duration INTERVAL = Duration.ofSeconds(30);

  /** The intervals grow so that surveys of a large share take about a twentieth of the time. */
  private static final int IDLE_FACTOR = 20;

  private final Indexer indexer;
  private final Path library;
  private final Progress progress;

  /** Prepares to watch for the library in a file, whose own changes are ignored. */
  public Watcher(Indexer indexer, Path library, Progress progress) {
    this.indexer = indexer;
    this.library = library;
    this.progress = progress;
  }

  /** Watches until cancelled. */
  public void watch(IndexRequest request, Consumer<IndexReport> listener) {
    try (WatchService events = FileSystems.getDefault().newWatchService()) {
      IndexReport last = null;
      while (!progress.isCancelled()) {
        long start = System.nanoTime();
        register(indexer.roots(request), events);
        Duration walk = Duration.ofNanos(System.nanoTime() - start);
        IndexReport report = indexer.run(request, progress);
        if (last == null || isNews(report, last)) {
          listener.accept(report);
        }
        last = report;
        progress.report("Watching", 0, 0);
        awaitChange(events, INTERVAL.plus(walk.multipliedBy(IDLE_FACTOR)));
      }
    } catch (CancellationException e) {
      // That is how watching ends.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      throw new AkinException("folders cannot be watched: " + e.getMessage(), e);
    }
  }

  private static boolean isNews(IndexReport report, IndexReport last) {
    return report.added() + report.updated() + report.removed() > 0
        || !report.failures().equals(last.failures())
        || !last.warnings().containsAll(report.warnings());
  }

  private void register(List<Path> roots, WatchService events) {
    var listener =
        new FolderWalk.Listener() {
          @Override
          public void file(Path file, BasicFileAttributes attributes, Optional<Path> link) {}

          @Override
          public void folder(Path folder) {
            register(folder, events);
          }
        };
    FolderWalk.walk(roots, listener, progress);
    for (Path root : roots) {
      if (!Files.isDirectory(root)) {
        register(Objects.requireNonNull(root.getParent()), events);
      }
    }
  }

  private void register(Path folder, WatchService events) {
    try {
      if (!isOwn(folder)) {
        folder.register(
            events,
            StandardWatchEventKinds.ENTRY_CREATE,
            StandardWatchEventKinds.ENTRY_DELETE,
            StandardWatchEventKinds.ENTRY_MODIFY);
      }
    } catch (IOException e) {
      // The survey at the next interval covers this folder.
    }
  }

  private void awaitChange(WatchService events, Duration interval) throws InterruptedException {
    long deadline = System.nanoTime() + interval.toNanos();
    boolean changed = false;
    while (deadline - System.nanoTime() > 0) {
      progress.check();
      WatchKey key = events.poll(QUIET.toMillis(), TimeUnit.MILLISECONDS);
      if (key == null) {
        if (changed) {
          return;
        }
      } else if (hasForeignEvent(key) && !changed) {
        changed = true;
        deadline = System.nanoTime() + LONGEST_BURST.toNanos();
      }
    }
  }

  /** An overflow names no file, and counts as a change. */
  private boolean hasForeignEvent(WatchKey key) {
    List<WatchEvent<?>> happened = key.pollEvents();
    key.reset();
    Path folder = (Path) key.watchable();
    return happened.stream()
        .anyMatch(event -> !(event.context() instanceof Path name && isOwn(folder.resolve(name))));
  }

  private boolean isOwn(Path path) {
    String own = Pattern.quote(library.toString()) + "(-(wal|shm|lock|journal|cache([/\\\\].*)?))?";
    return path.toString().startsWith(library.toString()) && path.toString().matches(own);
  }
}
