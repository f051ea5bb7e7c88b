package org.akin.kernels.internal;

import java.util.Arrays;
import org.akin.kernels.Intersections;

/** {@link Intersections} in plain loops. */
public final class ScalarIntersections implements Intersections {
  @Override
  public void intersect(short[] table, short[] bins, short[] counts, short[] sums) {
    Arrays.fill(sums, (short) 0);
    for (int i = 0; i < bins.length; i++) {
      for (int column = 0; column < COLUMNS; column++) {
        sums[column] += (short) Math.min(table[bins[i] * COLUMNS + column], counts[i]);
      }
    }
  }
}
