/** The syntax of STEP files, ISO 10303-21. Nothing here knows what an entity means. */
@NullMarked
package org.akin.io.brep.internal.part21;

import org.jspecify.annotations.NullMarked;
