package org.akin.descriptors.dense.internal;

/**
 * One of the eight ways to read a square of cells: with the frame turned counter-clockwise by some
 * quarters, and then perhaps mirrored from left to right.
 */
record Turn(int quarters, boolean mirrored) {
  /** Returns the number of the cell, row by row, that this frame reads as the given one. */
  int cell(int cell, int side) {
    int x = mirrored ? side - 1 - cell % side : cell % side;
    int y = cell / side;
    for (int quarter = 0; quarter < quarters; quarter++) {
      int turned = side - 1 - y;
      y = x;
      x = turned;
    }
    return y * side + x;
  }

  /** Returns which of the eight gradient directions this frame reads as the given one. */
  int direction(int direction) {
    return ((mirrored ? 4 - direction : direction) + 2 * quarters) & 7;
  }

  /**
   * Returns where this frame finds each number of a square of cells.
   *
   * @param channels of a cell: 8 for gradient directions, or 1 for a number without direction
   */
  int[] order(int side, int channels) {
    var order = new int[side * side * channels];
    for (int i = 0; i < order.length; i++) {
      order[i] =
          cell(i / channels, side) * channels + (channels == 1 ? 0 : direction(i % channels));
    }
    return order;
  }
}
