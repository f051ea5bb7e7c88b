/** The Duplicates view. */
@NullMarked
package org.akin.ui.internal.duplicates;

import org.jspecify.annotations.NullMarked;
