/** What the library measures and keeps of a shape, whatever the descriptor. */
@NullMarked
package org.akin.library.internal.shape;

import org.jspecify.annotations.NullMarked;
