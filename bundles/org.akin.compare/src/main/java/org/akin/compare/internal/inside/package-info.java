/** Finds the shapes on which a fragment of a surface lies. */
@NullMarked
package org.akin.compare.internal.inside;

import org.jspecify.annotations.NullMarked;
