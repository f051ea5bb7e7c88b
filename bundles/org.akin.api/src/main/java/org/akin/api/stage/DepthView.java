package org.akin.api.stage;

/**
 * A square depth image of the unit ball: 0 is the background or the ball's far pole, 1 its near
 * pole. Pixel (x, y) is {@code depths()[y * size() + x]}. Row 0 is the bottom, and the centre of
 * pixel x lies at {@code (2 * x + 1) / size - 1} in the camera's frame.
 */
public final class DepthView {
  private final int size;
  private final float[] depths;

  /** Wraps at least {@code size * size} depths, without copying. */
  public DepthView(int size, float[] depths) {
    this.size = size;
    this.depths = depths;
  }

  /** Returns the width and height in pixels. */
  public int size() {
    return size;
  }

  /** Returns the depths, row by row. The array may be longer than the image. Do not change it. */
  public float[] depths() {
    return depths;
  }

  /** Returns the number of pixels that show the part. */
  public int coverage() {
    int covered = 0;
    for (int i = 0; i < size * size; i++) {
      covered += depths[i] > 0 ? 1 : 0;
    }
    return covered;
  }
}
