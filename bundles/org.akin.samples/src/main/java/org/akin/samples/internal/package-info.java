/** Builds the sample parts from their dimensions. */
@NullMarked
package org.akin.samples.internal;

import org.jspecify.annotations.NullMarked;
