/** The product tree of a file, and its flattening into placed parts. */
@NullMarked
package org.akin.io.brep.internal.assembly;

import org.jspecify.annotations.NullMarked;
