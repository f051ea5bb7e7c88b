/** Local features of a depth view, and the codebooks that turn them into words. */
@NullMarked
package org.akin.features.internal;

import org.jspecify.annotations.NullMarked;
