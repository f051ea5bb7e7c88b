/** The library's services, which only join the store, indexing, search and duplicates. */
@NullMarked
package org.akin.library.internal;

import org.jspecify.annotations.NullMarked;
