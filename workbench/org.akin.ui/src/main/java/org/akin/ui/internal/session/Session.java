package org.akin.ui.internal.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.akin.api.Shape;
import org.akin.api.io.ModelLoader;
import org.akin.api.library.Descriptors;
import org.akin.api.library.IndexRequest;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.api.library.LibraryStatus;
import org.akin.api.library.Query;
import org.akin.api.library.SearchOptions;
import org.akin.api.samples.SampleParts;
import org.akin.api.samples.Samples;
import org.akin.geometry.Primitives;
import org.akin.ui.internal.Ids;
import org.akin.ui.internal.Settings;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.FrameworkUtil;

/** The library that the workbench has open. All views share it. */
public final class Session {
  private static final int REFRESH_MILLIS = 1500;
  private static final int END_SECONDS = 5;
  private static @Nullable Session instance;

  private final Signal changed = new Signal();
  private final Signal descriptorsChanged = new Signal();
  private final Indexing indexing = new Indexing(this);
  private final Task refreshing =
      new Task("Reading the library", _ -> read(), (_, why) -> publish(new Broken(why)));
  private volatile CompletableFuture<Library> library = new CompletableFuture<>();
  private volatile State state = new Opening();
  private volatile @Nullable ModelLoader loader;
  private volatile boolean samples;

  /** What the views can show of the library. */
  public sealed interface State {}

  /** The library is not open yet. */
  public record Opening() implements State {}

  /** The library cannot be used. */
  public record Broken(String why) implements State {}

  /** The library is open. */
  public record Open(Path file, LibraryStatus status) implements State {}

  private Session() {
    refreshing.setSystem(true);
  }

  /** Returns the session. It begins with the first call, which the UI thread must make. */
  public static synchronized Session get() {
    if (instance == null) {
      instance = new Session();
      instance.begin();
    }
    return instance;
  }

  private void begin() {
    PlatformUI.getWorkbench().getDisplay().disposeExec(this::end);
    indexing.interrupt(
        "Starting Akin",
        () -> {
          loader = Services.get(ModelLoader.class);
          Services.get(Descriptors.class).addListener(descriptorsChanged::send);
        });
    open(Settings.startWithSamples());
    followIndexing();
  }

  private void followIndexing() {
    if (indexing.activity().isPresent() && isOpen()) {
      refresh();
    }
    Display.getCurrent().timerExec(REFRESH_MILLIS, this::followIndexing);
  }

  /** The library needs no closing: each change is committed whole or not at all. */
  private void end() {
    Job.getJobManager().cancel(Ids.BUNDLE);
    library.cancel(false);
    var patience = new NullProgressMonitor();
    CompletableFuture.delayedExecutor(END_SECONDS, TimeUnit.SECONDS)
        .execute(() -> patience.setCanceled(true));
    try {
      Job.getJobManager().join(Ids.BUNDLE, patience);
    } catch (OperationCanceledException e) {
      ILog.of(Session.class).warn("A job did not stop in time.", e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** Opens the library that the preferences or the command line name. */
  public void openOwn() {
    open(false);
  }

  /** Indexes folders into the user's own library, which is opened if the samples are open. */
  public void addFolders(List<Path> folders) {
    if (samples) {
      openOwn();
    }
    indexing.index(IndexRequest.of(folders));
  }

  /** Opens the library of sample parts, and hands over a file to search with on the UI thread. */
  public void openSamples(Consumer<Path> query) {
    open(true);
    indexing.change(
        "Indexing the samples",
        task -> {
          Samples written = Services.get(SampleParts.class).write(sampleFolder());
          library().index(IndexRequest.of(List.of(written.library())), task);
          library().importAttributes(written.attributes(), Optional.empty());
          UiThread.later(() -> query.accept(written.queries().getFirst()));
        });
  }

  private static Path sampleFolder() {
    return Platform.getStateLocation(FrameworkUtil.getBundle(Session.class))
        .toPath()
        .resolve("samples");
  }

  private void open(boolean sample) {
    CompletableFuture<Library> last = library;
    var next = new CompletableFuture<Library>();
    samples = sample;
    Settings.setSamplesOpen(sample);
    library = next;
    publish(new Opening());
    indexing.interrupt(
        "Opening the library",
        () -> {
          close(last);
          next.completeAsync(() -> openFile(sample), Runnable::run);
        });
    warmUp();
  }

  /** Makes a search for nothing, so that the user's first finds the signatures loaded. */
  private void warmUp() {
    var query = new Query.OfShape(Shape.of(Primitives.cylinder(4, 20, 32)));
    var task =
        new Task(
            "Preparing to search",
            self -> library().search(query, SearchOptions.DEFAULT, self),
            (_, _) -> {});
    task.setSystem(true);
    task.schedule();
  }

  private static Library openFile(boolean sample) {
    Libraries libraries = Services.get(Libraries.class);
    return libraries.openOrCreate(
        sample
            ? sampleFolder().resolve("samples.akin")
            : Settings.library().orElseGet(libraries::defaultLocation));
  }

  private static void close(CompletableFuture<Library> opened) {
    opened.cancel(false);
    if (!opened.isCompletedExceptionally()) {
      opened.join().close();
    }
  }

  /**
   * Returns the library, waiting until it is open. It is not for the UI thread.
   *
   * @throws CompletionException if it could not be opened
   */
  public Library library() {
    return library.join();
  }

  /** Waits for the library and returns its folders; none if it cannot be opened. */
  List<LibraryStatus.Folder> folders() {
    return library.thenApply(open -> open.status().folders()).exceptionally(_ -> List.of()).join();
  }

  /** Returns the last known state, at once. */
  public State state() {
    return state;
  }

  /** Returns what the library held when last looked at, if it is open. */
  public Optional<LibraryStatus> status() {
    return state instanceof Open open ? Optional.of(open.status()) : Optional.empty();
  }

  boolean isOpen() {
    return library.isDone() && !library.isCompletedExceptionally();
  }

  /** Returns whether the open library is that of the sample parts. */
  public boolean isSamples() {
    return samples;
  }

  /** Returns whether a file's name is that of a format which can be read. */
  public boolean canRead(Path file) {
    ModelLoader known = loader;
    return known != null && known.readerFor(file).isPresent();
  }

  /** Returns the endings of the formats that can be read; none until the services have started. */
  public Set<String> extensions() {
    ModelLoader known = loader;
    return known == null ? Set.of() : known.extensions();
  }

  /** Returns the queue of changes. */
  public Indexing indexing() {
    return indexing;
  }

  /** Returns the signal that the state or the library's contents have changed. */
  public Signal changed() {
    return changed;
  }

  /** Returns the signal that a descriptor has come or gone. */
  public Signal descriptorsChanged() {
    return descriptorsChanged;
  }

  /** Looks at the library again. */
  public void refresh() {
    refreshing.schedule();
  }

  private void read() {
    Library read = library();
    var now = new Open(read.file(), read.status());
    if (isOpen() && read.equals(library())) {
      publish(now);
    }
  }

  private void publish(State now) {
    state = now;
    changed.send();
  }
}
