/** A library of parts: indexing, browsing, search, duplicates, attributes and upkeep. */
@NullMarked
package org.akin.api.library;

import org.jspecify.annotations.NullMarked;
