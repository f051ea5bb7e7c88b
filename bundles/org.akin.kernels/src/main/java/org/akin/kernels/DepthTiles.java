package org.akin.kernels;

/**
 * The depth buffers that a {@link Rasteriser} draws into, for up to {@link #CAMERAS} cameras.
 *
 * <p>An image is stored as tiles of 4x4 pixels, row by row. A tile is 16 depths as the camera sees
 * them, then 16 as the camera opposite sees the same pixels. A depth is the bit pattern of a float
 * from 0 to 1, since those order as integers do; 0 is empty.
 */
public final class DepthTiles {
  /** The most cameras that are drawn in one pass. */
  public static final int CAMERAS = 16;

  /** The number of entries of a tile. */
  public static final int TILE = 32;

  /** The offset of the opposite camera's depths within a tile. */
  public static final int BACK = 16;

  /** The largest image. */
  public static final int MAX_SIZE = 2048;

  private final int size;
  private final int[] depths;
  private final int[] touched = new int[4 * CAMERAS];

  /** Creates empty buffers for square images whose side is a multiple of 4. */
  public DepthTiles(int size) {
    if (size <= 0 || size > MAX_SIZE || size % 4 != 0) {
      throw new IllegalArgumentException("cannot render views of " + size + " pixels");
    }
    this.size = size;
    // One spare tile keeps the cameras' images off the same cache sets.
    this.depths = new int[CAMERAS * (2 * size * size + TILE)];
  }

  /** Returns the side of an image in pixels. */
  public int size() {
    return size;
  }

  /** Returns the depths of all cameras. */
  public int[] depths() {
    return depths;
  }

  /**
   * Returns the pixels that the last pass may have drawn: the lowest x of each camera, then the
   * highest x, the lowest y and the highest y.
   */
  public int[] touched() {
    return touched;
  }

  /** Returns where the tile in this column and row of tiles starts. */
  public int tile(int camera, int column, int row) {
    return camera * (2 * size * size + TILE) + (row * (size / 4) + column) * TILE;
  }

  /**
   * Returns how many bits of a vertex's place lie below the pixel. Places have 15 bits in all, so
   * that the edge functions are exact in 32.
   */
  public int subpixelBits() {
    return 31 - Integer.numberOfLeadingZeros((1 << 15) / size);
  }

  /** Moves one side of a camera's image to {@code image[origin + x * stepX + y * stepY]}. */
  public void drain(int camera, int side, float[] image, int origin, int stepX, int stepY) {
    for (int row = touched[2 * CAMERAS + camera] >> 2;
        row <= touched[3 * CAMERAS + camera] >> 2;
        row++) {
      for (int column = touched[camera] >> 2; column <= touched[CAMERAS + camera] >> 2; column++) {
        int from = tile(camera, column, row) + side;
        int to = origin + 4 * (column * stepX + row * stepY);
        for (int y = 0; y < 4; y++, from += 4, to += stepY) {
          image[to] = take(from);
          image[to + stepX] = take(from + 1);
          image[to + 2 * stepX] = take(from + 2);
          image[to + 3 * stepX] = take(from + 3);
        }
      }
    }
  }

  private float take(int index) {
    int bits = depths[index];
    depths[index] = 0;
    return Float.intBitsToFloat(bits);
  }
}
