/** The extension point: a descriptor turns a mesh into a signature and compares signatures. */
@NullMarked
package org.akin.api.descriptor;

import org.jspecify.annotations.NullMarked;
