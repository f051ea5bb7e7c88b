/** The Library view. */
@NullMarked
package org.akin.ui.internal.library;

import org.jspecify.annotations.NullMarked;
