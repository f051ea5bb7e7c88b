/** The SQLite file, which is the only record, and the side files that are rebuilt from it. */
@NullMarked
package org.akin.library.internal.store;

import org.jspecify.annotations.NullMarked;
