package org.akin.rendering.jogl.internal;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.stage.Camera;
import org.akin.api.stage.DepthRenderer;
import org.akin.api.stage.DepthView;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/**
 * The OpenGL renderer. Nothing of JOGL is loaded before the first view is asked for. Its views
 * agree with the CPU's except for single pixels on edges, which each driver rounds in its own way.
 */
@Component(property = "renderer=jogl")
public final class JoglRenderer implements DepthRenderer {
  private final Map<Integer, DepthCanvas> canvases = new ConcurrentHashMap<>();

  @Override
  public String id() {
    return "jogl";
  }

  @Override
  public void render(
      Mesh mesh,
      List<Camera> cameras,
      int size,
      Cancellation cancellation,
      ObjIntConsumer<DepthView> sink) {
    DepthCanvas canvas = canvases.computeIfAbsent(size, JoglRenderer::open);
    var view = new DepthView(size, new float[size * size]);
    DepthCanvas.Triangles triangles = canvas.upload(mesh);
    try {
      for (int i = 0; i < cameras.size(); i++) {
        cancellation.check();
        canvas.draw(triangles, cameras.get(i), view.depths());
        sink.accept(view, i);
      }
    } finally {
      canvas.delete(triangles);
    }
  }

  private static DepthCanvas open(int size) {
    try {
      return new DepthCanvas(Offscreen.drawable(), size);
    } catch (RuntimeException | LinkageError e) {
      throw new AkinException(
          "the renderer jogl found no working OpenGL; install a driver or use renderer=cpu", e);
    }
  }

  @Deactivate
  void close() {
    canvases.values().forEach(DepthCanvas::destroy);
  }
}
