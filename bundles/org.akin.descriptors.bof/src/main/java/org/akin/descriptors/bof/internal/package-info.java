/** The descriptors of the CM-BOF paper: {@code cm-bof}, {@code gsmd} and {@code hybrid}. */
@NullMarked
package org.akin.descriptors.bof.internal;

import org.jspecify.annotations.NullMarked;
