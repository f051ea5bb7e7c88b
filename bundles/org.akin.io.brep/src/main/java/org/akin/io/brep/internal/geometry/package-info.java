/** Exact curves and surfaces, in mm and radians. */
@NullMarked
package org.akin.io.brep.internal.geometry;

import org.jspecify.annotations.NullMarked;
