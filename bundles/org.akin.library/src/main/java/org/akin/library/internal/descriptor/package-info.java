/** Finding the installed descriptors, and keeping a faulty one from harming a run. */
@NullMarked
package org.akin.library.internal.descriptor;

import org.jspecify.annotations.NullMarked;
