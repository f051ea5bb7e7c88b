/** The test kit for authors of descriptors. It needs no particular test framework. */
@NullMarked
package org.akin.api.contract;

import org.jspecify.annotations.NullMarked;
