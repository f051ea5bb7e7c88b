/** The controls that the views share. */
@NullMarked
package org.akin.ui.internal.widgets;

import org.jspecify.annotations.NullMarked;
