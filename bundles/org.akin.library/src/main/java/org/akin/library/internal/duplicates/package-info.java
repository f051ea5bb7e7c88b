/** Groups of parts with one shape, and what users decide about them. */
@NullMarked
package org.akin.library.internal.duplicates;

import org.jspecify.annotations.NullMarked;
