/** What stays the same when a surface bends: even remeshing, geodesics and spectra. */
@NullMarked
package org.akin.geometry.intrinsic;

import org.jspecify.annotations.NullMarked;
