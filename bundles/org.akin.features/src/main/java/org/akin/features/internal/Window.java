package org.akin.features.internal;

import java.util.Arrays;
import java.util.Optional;
import org.akin.api.stage.DepthView;

/** The smallest rectangle of a view that holds every pixel of the part. */
record Window(int left, int bottom, int width, int height) {
  /** Returns the window, or nothing for an empty view. */
  static Optional<Window> around(DepthView view) {
    int size = view.size();
    float[] depths = view.depths();
    var background = new float[size];
    int left = size;
    int right = -1;
    int bottom = size;
    int top = -1;
    for (int y = 0; y < size; y++) {
      int first = Arrays.mismatch(depths, y * size, (y + 1) * size, background, 0, size);
      if (first >= 0) {
        left = Math.min(left, first);
        int last = size - 1;
        while (last > right && depths[y * size + last] == 0) {
          last--;
        }
        right = Math.max(right, last);
        bottom = Math.min(bottom, y);
        top = y;
      }
    }
    return right < left
        ? Optional.empty()
        : Optional.of(new Window(left, bottom, right - left + 1, top - bottom + 1));
  }
}
