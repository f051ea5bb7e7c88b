/** Search in four steps: shortlist, match, re-rank, verify. */
@NullMarked
package org.akin.library.internal.search;

import org.jspecify.annotations.NullMarked;
