package org.akin.geometry.bodies;

import org.akin.api.Cancellation;

/** A count of steps that keeps a search linear in the size of the mesh, the same on every run. */
final class Effort {
  private static final long STEPS_FOR_ANY_MESH = 20_000_000;
  private static final long STEPS_A_TRIANGLE = 200;

  private final Cancellation cancellation;
  private long left;

  Effort(int triangles, Cancellation cancellation) {
    this.cancellation = cancellation;
    left = STEPS_FOR_ANY_MESH + STEPS_A_TRIANGLE * triangles;
  }

  /** Returns whether there were this many steps left to take. */
  boolean spend(long steps) {
    cancellation.check();
    left -= steps;
    return left >= 0;
  }
}
