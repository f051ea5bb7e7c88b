package org.akin.io.brep.internal.geometry;

import java.util.Arrays;

/** Keeps the few indices with the smallest distances. */
public final class Nearest {
  private final int[] indices;
  private final double[] distances;
  private int count;

  /** Starts with none. */
  public Nearest(int most) {
    indices = new int[most];
    distances = new double[most];
  }

  /** Returns whether the index is among the nearest so far. */
  public boolean offer(int index, double distance) {
    if (count == indices.length && !(distance < distances[count - 1])) {
      return false;
    }
    count = Math.min(count + 1, indices.length);
    int at = count - 1;
    for (; at > 0 && distance < distances[at - 1]; at--) {
      indices[at] = indices[at - 1];
      distances[at] = distances[at - 1];
    }
    indices[at] = index;
    distances[at] = distance;
    return true;
  }

  /** Returns the indices, nearest first. */
  public int[] indices() {
    return Arrays.copyOf(indices, count);
  }
}
