/** Mesh algorithms that the stages and descriptors share. */
@NullMarked
package org.akin.geometry;

import org.jspecify.annotations.NullMarked;
