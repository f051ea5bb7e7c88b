/** Measures how well descriptors retrieve the classes of a labelled set, and fits their models. */
@NullMarked
package org.akin.evaluation;

import org.jspecify.annotations.NullMarked;
