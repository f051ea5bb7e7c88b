/** Reading files into named, placed meshes. */
@NullMarked
package org.akin.api.io;

import org.jspecify.annotations.NullMarked;
