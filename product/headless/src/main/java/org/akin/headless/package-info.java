/** Akin in Apache Felix: the command line's entry point, and the way in for a Java program. */
@NullMarked
package org.akin.headless;

import org.jspecify.annotations.NullMarked;
