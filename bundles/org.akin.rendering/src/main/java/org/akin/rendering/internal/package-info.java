/** Depth views on the CPU. */
@NullMarked
package org.akin.rendering.internal;

import org.jspecify.annotations.NullMarked;
