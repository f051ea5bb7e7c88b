/** Indexing on Apache Spark. */
@NullMarked
package org.akin.spark;

import org.jspecify.annotations.NullMarked;
