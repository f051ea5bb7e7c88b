/** Clock matching: the distance of two parts' views in the best of 24 poses. */
@NullMarked
package org.akin.matching.internal;

import org.jspecify.annotations.NullMarked;
