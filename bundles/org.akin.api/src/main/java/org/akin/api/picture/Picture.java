package org.akin.api.picture;

/** An image: one {@code 0xAARRGGBB} a pixel, not premultiplied, row by row from the top. */
public final class Picture {
  private final int width;
  private final int height;
  private final int[] pixels;

  /** Wraps the pixels, without copying. */
  public Picture(int width, int height, int[] pixels) {
    if (pixels.length != (long) width * height) {
      throw new IllegalArgumentException("there must be width times height pixels");
    }
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  /** Returns the width in pixels. */
  public int width() {
    return width;
  }

  /** Returns the height in pixels. */
  public int height() {
    return height;
  }

  /** Returns the pixels. Do not change the array. */
  public int[] pixels() {
    return pixels;
  }
}
