package org.akin.library.internal.search;

import org.akin.api.Shape;
import org.akin.library.internal.shape.Measures;
import org.akin.library.internal.shape.Profile;

/**
 * A query, read and measured.
 *
 * @param key that of its shape, under which the library may have its signature
 * @param ownFile the id of its file in the library, or 0
 */
record Probe(Shape shape, String key, Measures measures, int ownFile) {
  Profile profile() {
    return measures.profile();
  }
}
