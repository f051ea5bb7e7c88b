package org.akin.features.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.akin.api.stage.DepthView;
import org.akin.api.stage.ViewFeatures;
import org.junit.jupiter.api.Test;

class GlobalFeaturesTest {
  private final ViewFeatures global = new GlobalFeatures();

  @Test
  void theFortySevenNumbersSurviveATurn() {
    float[] upright = global.extract(Figures.bracket(0, 0));
    assertEquals(47, upright.length);
    assertArrayEquals(upright, global.extract(Figures.bracket(0, Math.PI / 2)), 1);
  }

  @Test
  void oneMassGivesTheRadialPolynomials() {
    var moments = new ZernikeMoments();
    moments.add(0.3, 0.4, 2);
    double r = 0.5;
    double[] magnitudes = moments.magnitudes();
    assertEquals(r, magnitudes[0], 1e-12);
    assertEquals(Math.abs(2 * r * r - 1), magnitudes[1], 1e-12);
    assertEquals(Math.abs(3 * r * r * r - 2 * r), magnitudes[3], 1e-12);
    assertEquals(Math.pow(r, 10), magnitudes[34], 1e-12);
  }

  @Test
  void aRectangleHasItsOwnMeasures() {
    DepthView view = Figures.draw((x, y) -> Math.abs(x - 10) < 40 && Math.abs(y) < 10 ? 1 : 0);
    Window part = Window.around(view).orElseThrow();
    assertEquals(new Window(34, 54, 80, 20), part);
    Silhouette silhouette = Silhouette.of(view, part);
    assertEquals(1600, silhouette.area());
    assertEquals(0.75, silhouette.eccentricity(), 1e-9);
    var outline = new Outline(view, part, silhouette);
    assertEquals(196, outline.length());
    assertEquals(0, outline.harmonic(1), 1e-9);
    assertTrue(outline.harmonic(2) > outline.harmonic(0) / 5);
  }

  @Test
  void aSinglePixelAndAFullViewGiveNumbers() {
    for (double reach : new double[] {0.1, 1000}) {
      for (float value :
          global.extract(Figures.draw((x, y) -> Math.hypot(x - 0.5, y - 0.5) < reach ? 1 : 0))) {
        assertTrue(value >= 0 && value <= 1020);
      }
    }
  }
}
