/** The default descriptor, cm-dense. */
@NullMarked
package org.akin.descriptors.dense.internal;

import org.jspecify.annotations.NullMarked;
