/**
 * The hot loops. Each is a small interface with a Vector API form and a scalar twin that give the
 * same bits: the arithmetic is on integers or in a fixed order, and never fused.
 */
@NullMarked
package org.akin.kernels;

import org.jspecify.annotations.NullMarked;
