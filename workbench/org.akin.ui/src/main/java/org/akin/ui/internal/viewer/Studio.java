package org.akin.ui.internal.viewer;

import com.jogamp.opengl.GLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.akin.api.picture.Painter;
import org.akin.api.picture.Picture;
import org.akin.api.picture.Scene;
import org.akin.api.stage.Camera;
import org.akin.geometry.Transforms;
import org.akin.ui.internal.Settings;
import org.akin.ui.internal.session.Services;
import org.akin.ui.internal.widgets.Palette;
import org.akin.ui.internal.widgets.Pixels;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.graphics.Image;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that draws for all viewports: with OpenGL where there is any, and otherwise with
 * the CPU's {@link Painter}, which cannot cut sections or hide edges.
 */
final class Studio {
  static final Studio INSTANCE = new Studio();

  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("Akin viewer").daemon().factory());
  private final Map<Object, List<Body>> shown = new HashMap<>();
  private @Nullable GlRenderer gl;
  private volatile boolean glFailed;

  private Studio() {
    thread.execute(this::renderer);
  }

  boolean usesOpenGl() {
    return !glFailed && Settings.useOpenGl();
  }

  /** Draws bodies in one place; each of several shines through the others. */
  CompletableFuture<Image> draw(Object viewport, List<Body> bodies, Look look, Pixels size) {
    return CompletableFuture.supplyAsync(
        () -> {
          show(viewport, bodies);
          return size.image(blend(bodies.stream().map(body -> draw(body, look, size)).toList()));
        },
        thread);
  }

  /** Frees what was kept for a viewport. */
  void release(Object viewport) {
    thread.execute(() -> show(viewport, List.of()));
  }

  private void show(Object viewport, List<Body> bodies) {
    shown.compute(viewport, (_, _) -> bodies.isEmpty() ? null : bodies);
    if (gl != null) {
      gl.retain(shown.values().stream().flatMap(List::stream).collect(Collectors.toSet()));
    }
  }

  private @Nullable GlRenderer renderer() {
    try {
      if (gl == null && usesOpenGl()) {
        gl = new GlRenderer();
      }
    } catch (RuntimeException | LinkageError | InternalError e) {
      giveUp(e);
    }
    return usesOpenGl() ? gl : null;
  }

  private void giveUp(Throwable cause) {
    glFailed = true;
    gl = null;
    ILog.of(Studio.class).info("OpenGL is not available; parts are drawn by the CPU.", cause);
  }

  private Picture draw(Body body, Look look, Pixels size) {
    GlRenderer renderer = renderer();
    if (renderer != null) {
      try {
        return renderer.draw(body, look, size.width(), size.height());
      } catch (GLException e) {
        giveUp(e);
      }
    }
    Viewpoint viewpoint = look.viewpoint();
    Vector3d middle = viewpoint.rotation().transform(viewpoint.target(), new Vector3d());
    Scene scene =
        Scene.of(body.mesh())
            .from(new Camera(Transforms.of(viewpoint.rotation())))
            .coloured(body.colouring())
            .framed(new Scene.Frame(middle.x, middle.y, viewpoint.radius()));
    return Services.get(Painter.class).paint(scene, size.width(), size.height());
  }

  /**
   * Returns the mean colour of the pictures that cover each pixel, so that surfaces never fight.
   */
  private static Picture blend(List<Picture> pictures) {
    Picture first = pictures.getFirst();
    int[] pixels = first.pixels();
    for (Picture other : pictures.subList(1, pictures.size())) {
      int[] below = pixels;
      pixels = new int[below.length];
      Arrays.setAll(pixels, i -> mix(below[i], other.pixels()[i]));
    }
    return new Picture(first.width(), first.height(), pixels);
  }

  private static int mix(int a, int b) {
    int alphaA = a >>> 24;
    int alphaB = b >>> 24;
    double share = alphaB / Math.max(1.0, alphaA + alphaB);
    return (Math.max(alphaA, alphaB) << 24) | Palette.mix(a, b, share);
  }
}
