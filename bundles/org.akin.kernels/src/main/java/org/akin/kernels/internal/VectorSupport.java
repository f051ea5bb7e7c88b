package org.akin.kernels.internal;

import jdk.incubator.vector.FloatVector;

/** Decides once whether the kernels use the Vector API. */
public final class VectorSupport {
  /**
   * Whether the module is wired to this bundle and the processor has vectors. The system property
   * {@code akin.vectors=false} turns it off.
   */
  public static final boolean AVAILABLE =
      !"false".equals(System.getProperty("akin.vectors")) && probe();

  private VectorSupport() {}

  private static boolean probe() {
    try {
      return FloatVector.SPECIES_PREFERRED.length() >= 4;
    } catch (NoClassDefFoundError absent) {
      return false;
    }
  }
}
