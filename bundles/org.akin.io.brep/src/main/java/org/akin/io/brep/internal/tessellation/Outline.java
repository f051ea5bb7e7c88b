package org.akin.io.brep.internal.tessellation;

import java.util.List;
import org.akin.io.brep.internal.geometry.Surface;

/**
 * The boundary of a face, laid flat in the parameter plane of its surface.
 *
 * @param patches the separate regions of the face; a valid face has one
 * @param crosses whether segments of the boundary cross each other
 * @param settled whether no segment was asked to be halved
 */
record Outline(Surface surface, List<Patch> patches, boolean crosses, boolean settled) {
  /** A counter-clockwise ring, followed by the clockwise rings of its holes. */
  record Patch(List<Ring> rings) {}
}
