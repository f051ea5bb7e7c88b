/** The STEP reader: what the entities of AP203, AP214 and AP242 mean. */
@NullMarked
package org.akin.io.brep.internal.step;

import org.jspecify.annotations.NullMarked;
