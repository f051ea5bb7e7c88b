/** Importing attributes from a spreadsheet's CSV file. */
@NullMarked
package org.akin.library.internal.attributes;

import org.jspecify.annotations.NullMarked;
