package org.akin.features.internal;

import java.util.function.DoubleBinaryOperator;
import org.akin.api.stage.DepthView;

/** Depth views drawn from formulas, in pixels from the centre. */
final class Figures {
  private static final int SIZE = 128;

  private Figures() {}

  static DepthView draw(DoubleBinaryOperator depth) {
    var depths = new float[SIZE * SIZE];
    for (int i = 0; i < depths.length; i++) {
      int row = i / SIZE;
      depths[i] = (float) depth.applyAsDouble(i % SIZE - 63.5, row - 63.5);
    }
    return new DepthView(SIZE, depths);
  }

  /** A sloping L with a hole, moved to the right and turned about its own middle. */
  static DepthView bracket(int shift, double angle) {
    return draw(
        (column, row) -> {
          double x = Math.cos(angle) * (column - shift) + Math.sin(angle) * row;
          double y = Math.cos(angle) * row - Math.sin(angle) * (column - shift);
          boolean inside = Math.abs(x) < 35 && Math.abs(y) < 24 && (x < -12 || y < -3);
          return inside && Math.hypot(x + 23, y - 9) > 5 ? 0.5 + x / 200 + y / 300 : 0;
        });
  }
}
