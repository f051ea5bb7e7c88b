/** Finds the separate solids in a mesh, and which of them are copies. */
@NullMarked
package org.akin.geometry.bodies;

import org.jspecify.annotations.NullMarked;
