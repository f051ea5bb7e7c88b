/** Meshes, placements and the other values that every part of Akin shares. Lengths are in mm. */
@NullMarked
package org.akin.api;

import org.jspecify.annotations.NullMarked;
