/** What ties the views into a workbench: the perspective, the preferences and the ids. */
@NullMarked
package org.akin.ui.internal;

import org.jspecify.annotations.NullMarked;
