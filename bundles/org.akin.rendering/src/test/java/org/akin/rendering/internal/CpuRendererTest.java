package org.akin.rendering.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.stage.Camera;
import org.junit.jupiter.api.Test;

class CpuRendererTest {
  private static final Mesh TRIANGLE =
      new Mesh(new float[] {0, 0, 0.5f, 0.5f, 0, 0.5f, 0, 0.25f, 0.5f}, new int[] {0, 1, 2});
  private static final Camera ABOVE =
      Camera.looking(new double[] {0, 0, 1}, new double[] {0, 1, 0});

  private final CpuRenderer renderer = new CpuRenderer();

  private float[][] render(Camera... cameras) {
    var views = new float[cameras.length][];
    renderer.render(
        TRIANGLE,
        List.of(cameras),
        64,
        Cancellation.NONE,
        (view, i) -> views[i] = view.depths().clone());
    return views;
  }

  @Test
  void aTriangleLiesWhereTheCameraSeesIt() {
    float[] view = render(ABOVE)[0];
    for (int y = 0; y < 64; y++) {
      for (int x = 0; x < 64; x++) {
        boolean inside = x >= 32 && y >= 32 && (x - 31.5) / 16 + (y - 31.5) / 8 <= 1;
        assertEquals(inside ? 0.75f : 0, view[64 * y + x], x + ", " + y);
      }
    }
  }

  @Test
  void anOppositeCameraSeesTheSameWhetherPairedOrAlone() {
    for (double[] up : new double[][] {{0, 1, 0}, {1, 0, 0}, {0, -1, 0}, {-1, 0, 0}, {1, 2, 0}}) {
      Camera below = Camera.looking(new double[] {0, 0, -1}, up);
      assertArrayEquals(render(below)[0], render(ABOVE, below)[1], 1e-6f);
    }
  }

  @Test
  void aFailedRenderingLeavesNothingInTheNext() {
    float[] expected = render(ABOVE)[0];
    Camera turned = Camera.looking(new double[] {0, 0, 1}, new double[] {1, 0, 0});
    assertThrows(
        CancellationException.class,
        () ->
            renderer.render(
                TRIANGLE,
                List.of(turned, turned),
                64,
                Cancellation.NONE,
                (_, _) -> {
                  throw new CancellationException();
                }));
    assertArrayEquals(expected, render(ABOVE, ABOVE)[1]);
  }
}
