package org.akin.kernels.internal;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import org.akin.kernels.PathRelaxation;

/** {@link PathRelaxation} on the Vector API, with one source in each lane. */
public final class VectorPathRelaxation implements PathRelaxation {
  private static final VectorSpecies<Integer> INTS =
      IntVector.SPECIES_PREFERRED.length() <= SOURCES
          ? IntVector.SPECIES_PREFERRED
          : IntVector.SPECIES_512;

  private VectorPathRelaxation() {}

  /** Returns the kernel as its interface, so that verifying a caller does not load this class. */
  public static PathRelaxation create() {
    return new VectorPathRelaxation();
  }

  @Override
  public boolean relax(int[] paths, int vertex, int[] neighbours, int[] steps) {
    boolean changed = false;
    for (int source = 0; source < SOURCES; source += INTS.length()) {
      IntVector before = IntVector.fromArray(INTS, paths, vertex * SOURCES + source);
      IntVector shortest = before;
      for (int i = 0; i < neighbours.length; i++) {
        shortest =
            shortest.min(
                IntVector.fromArray(INTS, paths, neighbours[i] * SOURCES + source).add(steps[i]));
      }
      shortest.intoArray(paths, vertex * SOURCES + source);
      changed |= shortest.lt(before).anyTrue();
    }
    return changed;
  }
}
