/** The service that picks a reader for a file and guards the call. */
@NullMarked
package org.akin.io.internal;

import org.jspecify.annotations.NullMarked;
