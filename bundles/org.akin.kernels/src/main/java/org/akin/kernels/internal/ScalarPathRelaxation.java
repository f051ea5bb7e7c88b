package org.akin.kernels.internal;

import org.akin.kernels.PathRelaxation;

/** {@link PathRelaxation} in plain loops. */
public final class ScalarPathRelaxation implements PathRelaxation {
  @Override
  public boolean relax(int[] paths, int vertex, int[] neighbours, int[] steps) {
    int changed = 0;
    for (int source = 0; source < SOURCES; source++) {
      int before = paths[vertex * SOURCES + source];
      int shortest = before;
      for (int i = 0; i < neighbours.length; i++) {
        shortest = Math.min(shortest, paths[neighbours[i] * SOURCES + source] + steps[i]);
      }
      paths[vertex * SOURCES + source] = shortest;
      changed |= before ^ shortest;
    }
    return changed != 0;
  }
}
