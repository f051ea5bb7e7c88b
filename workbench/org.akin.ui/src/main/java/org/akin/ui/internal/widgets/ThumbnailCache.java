package org.akin.ui.internal.widgets;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.library.LibraryPart;
import org.akin.api.picture.Painter;
import org.akin.api.picture.Scene;
import org.akin.ui.internal.session.Services;
import org.akin.ui.internal.session.Session;
import org.akin.ui.internal.session.Task;
import org.akin.ui.internal.session.UiThread;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;

/**
 * Pictures of parts, drawn in the background. The newest request is served first and the oldest is
 * dropped, so scrolling far leaves no backlog. It is used from the UI thread.
 */
public final class ThumbnailCache {
  private static final int MOST_IMAGES = 800;
  private static final int MOST_WAITING = 200;
  private static final SequencedMap<Key, Optional<Image>> IMAGES =
      new LinkedHashMap<>(16, 0.75f, true);
  private static final SequencedMap<Key, Request> WAITING = new LinkedHashMap<>(16, 0.75f, true);
  private static int idleWorkers = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

  private record Key(Object shape, Pixels size) {}

  private record Request(Supplier<Mesh> mesh, Set<Control> controls) {}

  private ThumbnailCache() {}

  /**
   * Returns the picture of a library's part; or nothing, and redraws the control when it is there.
   */
  public static Optional<Image> of(LibraryPart part, Control control, int side) {
    return of(
        part.shapeKey(),
        () -> Session.get().library().catalogue().shape(part, Cancellation.NONE).mesh(),
        control,
        side);
  }

  /** Returns the picture of a mesh, which the key must tell from every other. */
  public static Optional<Image> of(Object shape, Supplier<Mesh> mesh, Control control, int side) {
    var key = new Key(shape, Pixels.of(control, side, side));
    if (!IMAGES.containsKey(key)) {
      WAITING.computeIfAbsent(key, _ -> new Request(mesh, new HashSet<>())).controls().add(control);
      if (WAITING.size() > MOST_WAITING) {
        WAITING.pollFirstEntry();
      }
      UiThread.later(ThumbnailCache::serve);
    }
    return IMAGES.getOrDefault(key, Optional.empty());
  }

  private static void serve() {
    while (idleWorkers > 0 && !WAITING.isEmpty()) {
      Map.Entry<Key, Request> next = WAITING.pollLastEntry();
      Key key = next.getKey();
      Request request = next.getValue();
      idleWorkers--;
      IMAGES.put(key, Optional.empty());
      var drawn = new AtomicReference<Optional<Image>>(Optional.empty());
      // A part whose file is unavailable has no picture; the Preview view says why.
      var task =
          new Task(
              "Drawing a thumbnail",
              _ -> drawn.set(Optional.of(draw(request.mesh().get(), key.size()))),
              (_, _) -> {});
      task.addJobChangeListener(
          IJobChangeListener.onDone(
              _ -> UiThread.later(() -> store(key, Objects.requireNonNull(drawn.get()), request))));
      task.setSystem(true);
      task.setPriority(Job.INTERACTIVE);
      task.schedule();
    }
  }

  private static Image draw(Mesh mesh, Pixels size) {
    return size.image(
        Services.get(Painter.class).paint(Scene.of(mesh), size.width(), size.height()));
  }

  private static void store(Key key, Optional<Image> image, Request request) {
    idleWorkers++;
    Objects.requireNonNullElse(IMAGES.put(key, image), Optional.<Image>empty())
        .ifPresent(Image::dispose);
    while (IMAGES.size() > MOST_IMAGES) {
      IMAGES.pollFirstEntry().getValue().ifPresent(Image::dispose);
    }
    request.controls().stream().filter(control -> !control.isDisposed()).forEach(Control::redraw);
    serve();
  }
}
