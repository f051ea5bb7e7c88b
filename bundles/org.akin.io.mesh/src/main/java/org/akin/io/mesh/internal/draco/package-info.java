/** The triangles and positions of a Draco mesh, after the Draco bitstream specification 2.2. */
@NullMarked
package org.akin.io.mesh.internal.draco;

import org.jspecify.annotations.NullMarked;
