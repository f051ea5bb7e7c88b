/** Draws shaded pictures on the CPU, with no display, GL or installed font. */
@NullMarked
package org.akin.pictures.internal;

import org.jspecify.annotations.NullMarked;
