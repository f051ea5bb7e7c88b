package org.akin.matching.internal;

import java.util.Arrays;

/** Orders the other parts by one part's row of a distance table. */
final class Ranks {
  private Ranks() {}

  /** Returns all columns but {@code own}, smallest value first; a tie goes to the first column. */
  static int[] nearestFirst(double[] row, int own) {
    var keys = new long[row.length];
    for (int j = 0; j < row.length; j++) {
      int bits = Float.floatToIntBits((float) row[j]);
      // With the lower bits of a negative float flipped, floats order as their bits do.
      keys[j] = j == own ? Long.MAX_VALUE : ((long) (bits ^ ((bits >> 31) >>> 1)) << 32) | j;
    }
    Arrays.sort(keys);
    var order = new int[row.length - 1];
    for (int rank = 0; rank < order.length; rank++) {
      order[rank] = (int) keys[rank];
    }
    return order;
  }
}
