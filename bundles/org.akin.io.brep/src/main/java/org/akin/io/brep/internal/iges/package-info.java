/** The IGES reader: the file's sections, and what the entities of IGES 5.3 mean. */
@NullMarked
package org.akin.io.brep.internal.iges;

import org.jspecify.annotations.NullMarked;
