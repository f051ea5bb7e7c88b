/** Verdicts on two shapes, from aligning their surfaces, and finding one shape inside another. */
@NullMarked
package org.akin.api.compare;

import org.jspecify.annotations.NullMarked;
