/** Generated parts to try Akin on. */
@NullMarked
package org.akin.api.samples;

import org.jspecify.annotations.NullMarked;
