/** Pose normalization by principal axes and by rectilinearity. */
@NullMarked
package org.akin.normalization.internal;

import org.jspecify.annotations.NullMarked;
