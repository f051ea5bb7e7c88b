/** Indexing: finding what changed on disk, describing it, and committing it in small steps. */
@NullMarked
package org.akin.library.internal.index;

import org.jspecify.annotations.NullMarked;
