/** Canonical forms, and the services for remeshing, geodesics and spectra that they build on. */
@NullMarked
package org.akin.mds.internal;

import org.jspecify.annotations.NullMarked;
