/** Benchmarks of the built product. Each is a program that prints its figures. */
@NullMarked
package org.akin.benchmarks;

import org.jspecify.annotations.NullMarked;
