/** The Shape Search view. */
@NullMarked
package org.akin.ui.internal.search;

import org.jspecify.annotations.NullMarked;
