/** Readers of the formats that hold triangles or polygons. */
@NullMarked
package org.akin.io.mesh.internal;

import org.jspecify.annotations.NullMarked;
