package org.akin.compare.internal;

import org.joml.Vector3dc;

/**
 * A point of a surface, at which a pose is tested.
 *
 * @param point where it is, in the surface's frame
 * @param triangle a triangle that it lies on
 * @param isCorner whether it is a vertex that a mesher put on the true surface
 */
record Probe(Vector3dc point, int triangle, boolean isCorner) {}
