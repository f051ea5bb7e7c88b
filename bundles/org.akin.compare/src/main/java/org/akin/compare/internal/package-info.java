/** Aligns two surfaces, bounds the deviation between them, and gives the verdict. */
@NullMarked
package org.akin.compare.internal;

import org.jspecify.annotations.NullMarked;
