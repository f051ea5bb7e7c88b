/** The 3D viewer, as a view, an editor and the compare editor. */
@NullMarked
package org.akin.ui.internal.viewer;

import org.jspecify.annotations.NullMarked;
