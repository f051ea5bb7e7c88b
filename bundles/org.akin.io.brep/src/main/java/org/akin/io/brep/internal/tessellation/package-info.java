/** Bodies to watertight meshes with a known chord error. */
@NullMarked
package org.akin.io.brep.internal.tessellation;

import org.jspecify.annotations.NullMarked;
