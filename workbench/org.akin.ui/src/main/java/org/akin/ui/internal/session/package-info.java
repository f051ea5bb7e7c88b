/** The open library, the work done on it in the background, and what can be selected. */
@NullMarked
package org.akin.ui.internal.session;

import org.jspecify.annotations.NullMarked;
