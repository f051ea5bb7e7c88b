/** Vertices, edges, faces and bodies: the boundary representation that both formats map to. */
@NullMarked
package org.akin.io.brep.internal.topology;

import org.jspecify.annotations.NullMarked;
