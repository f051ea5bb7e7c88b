/** Descriptors for parts that bend: views of the canonical form, spectra, and both together. */
@NullMarked
package org.akin.descriptors.flexible.internal;

import org.jspecify.annotations.NullMarked;
