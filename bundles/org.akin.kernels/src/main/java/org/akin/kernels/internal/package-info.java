/** The two forms of each kernel. */
@NullMarked
package org.akin.kernels.internal;

import org.jspecify.annotations.NullMarked;
