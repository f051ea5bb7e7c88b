package org.akin.io.brep.internal.topology;

import java.util.List;

/**
 * A solid, or a sheet that need not enclose anything.
 *
 * @param shells the outer shell and then those of the voids
 * @param solid whether its file says that the shells are closed
 * @param faults the faces that could not be read
 */
public record Body(List<Shell> shells, boolean solid, List<String> faults) {
  /** The fault of a solid whose surface has a hole. */
  public static final String OPEN = "the solid does not close";
}
