/** Shaded pictures of parts, for people to look at. */
@NullMarked
package org.akin.api.picture;

import org.jspecify.annotations.NullMarked;
