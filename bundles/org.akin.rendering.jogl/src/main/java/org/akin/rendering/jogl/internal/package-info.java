/** Depth views through OpenGL, for machines with a graphics card. */
@NullMarked
package org.akin.rendering.jogl.internal;

import org.jspecify.annotations.NullMarked;
