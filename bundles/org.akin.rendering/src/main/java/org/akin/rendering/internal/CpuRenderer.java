package org.akin.rendering.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.ObjIntConsumer;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.stage.Camera;
import org.akin.api.stage.DepthRenderer;
import org.akin.api.stage.DepthView;
import org.akin.kernels.DepthTiles;
import org.akin.kernels.Rasteriser;
import org.osgi.service.component.annotations.Component;

/** The default renderer. It needs no display, and gives the same bits on every machine. */
@Component(property = {"renderer=cpu", "service.ranking:Integer=10"})
public final class CpuRenderer implements DepthRenderer {
  /** Empty buffers by image size: one set for each thread that has rendered at the same time. */
  private final Map<Integer, Queue<DepthTiles>> spare = new ConcurrentHashMap<>();

  @Override
  public String id() {
    return "cpu";
  }

  @Override
  public void render(
      Mesh mesh,
      List<Camera> cameras,
      int size,
      Cancellation cancellation,
      ObjIntConsumer<DepthView> sink) {
    Queue<DepthTiles> buffers = spare.computeIfAbsent(size, _ -> new ConcurrentLinkedQueue<>());
    DepthTiles reused = buffers.poll();
    DepthTiles tiles = reused == null ? new DepthTiles(size) : reused;
    var view = new DepthView(size, new float[size * size]);
    List<CameraPair> pairs = CameraPair.of(cameras);
    for (int first = 0; first < pairs.size(); first += DepthTiles.CAMERAS) {
      cancellation.check();
      List<CameraPair> pass =
          pairs.subList(first, Math.min(first + DepthTiles.CAMERAS, pairs.size()));
      Rasteriser.BEST.draw(
          mesh.positions(), mesh.indices(), projections(pass, cameras, tiles), pass.size(), tiles);
      for (int i = 0; i < pass.size(); i++) {
        deliver(pass.get(i), tiles, i, view, sink);
      }
    }
    // Buffers that an exception left half drained never get here.
    buffers.add(tiles);
  }

  private static float[] projections(
      List<CameraPair> pass, List<Camera> cameras, DepthTiles tiles) {
    var projections = new float[9 * DepthTiles.CAMERAS];
    int radius = (tiles.size() / 2) << tiles.subpixelBits();
    for (int i = 0; i < pass.size(); i++) {
      double[] rows = cameras.get(pass.get(i).front()).view().rows();
      for (int k = 0; k < 9; k++) {
        projections[k * DepthTiles.CAMERAS + i] =
            (float) (rows[k + k / 3] * (k < 6 ? radius : 0.5));
      }
    }
    return projections;
  }

  private static void deliver(
      CameraPair pair,
      DepthTiles tiles,
      int camera,
      DepthView view,
      ObjIntConsumer<DepthView> sink) {
    int size = view.size();
    Arrays.fill(view.depths(), 0);
    tiles.drain(camera, 0, view.depths(), 0, 1, size);
    sink.accept(view, pair.front());
    Arrays.fill(view.depths(), 0);
    tiles.drain(
        camera,
        DepthTiles.BACK,
        view.depths(),
        pair.backOrigin(size),
        pair.right().inArray(size),
        pair.up().inArray(size));
    if (pair.back() >= 0) {
      sink.accept(view, pair.back());
    }
  }
}
