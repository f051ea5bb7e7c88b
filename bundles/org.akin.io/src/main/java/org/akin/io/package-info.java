/** What the readers of all formats share: limits and number parsing. */
@NullMarked
package org.akin.io;

import org.jspecify.annotations.NullMarked;
