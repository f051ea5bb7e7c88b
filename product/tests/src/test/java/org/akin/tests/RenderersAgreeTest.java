package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.api.stage.Camera;
import org.akin.api.stage.DepthRenderer;
import org.akin.geometry.Primitives;
import org.akin.geometry.Transforms;
import org.akin.geometry.ViewSphere;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Needs an OpenGL driver; Mesa's software one will do, without a display. */
class RenderersAgreeTest {
  private static final List<Camera> CAMERAS = ViewSphere.of(18).cameras();
  private static final int SIZE = 256;

  /** CI installs a driver, so there the lack of one is a failure. */
  @BeforeAll
  static void skipWithoutOpenGl() {
    try {
      views("jogl", lopsided(0));
    } catch (AkinException e) {
      assertNull(System.getenv("CI"), e.getMessage());
      System.out.println("Skipped the tests of the JOGL renderer: " + e.getMessage());
      Assumptions.abort();
    }
  }

  @Test
  void joglAndTheCpuDifferOnlyInSinglePixelsOnEdges() {
    Mesh mesh = lopsided(1);
    float[][] cpu = views("cpu", mesh);
    float[][] jogl = views("jogl", mesh);
    for (int view = 0; view < cpu.length; view++) {
      int covered = 0;
      int different = 0;
      for (int i = 0; i < SIZE * SIZE; i++) {
        covered += cpu[view][i] > 0 ? 1 : 0;
        different += Math.abs(cpu[view][i] - jogl[view][i]) > 0.002 ? 1 : 0;
      }
      assertTrue(covered > 5000, "view " + view + " covers " + covered);
      assertTrue(different < covered / 200, different + " of " + covered + " in view " + view);
    }
  }

  @Test
  void threadsThatShareJoglGetTheirOwnViews() {
    List<Integer> alone = IntStream.range(0, 4).mapToObj(RenderersAgreeTest::hash).toList();
    assertEquals(
        alone, IntStream.range(0, 4).parallel().mapToObj(RenderersAgreeTest::hash).toList());
  }

  private static int hash(int seed) {
    return Arrays.deepHashCode(views("jogl", lopsided(seed)));
  }

  private static Mesh lopsided(int seed) {
    var aside = new Transform(1, 0, 0, -0.2, 0, 1, 0, 0, 0, 0, 1, 0.1);
    return Mesh.join(
            List.of(Primitives.box(0.7, 0.6, 0.3), Primitives.sphere(0.35, 24).transformed(aside)))
        .transformed(Transforms.randomRotation(new Random(seed)));
  }

  private static float[][] views(String id, Mesh mesh) {
    var views = new float[CAMERAS.size()][];
    Product.services(DepthRenderer.class).stream()
        .filter(renderer -> renderer.id().equals(id))
        .findAny()
        .orElseThrow()
        .render(
            mesh, CAMERAS, SIZE, Cancellation.NONE, (view, i) -> views[i] = view.depths().clone());
    return views;
  }
}
