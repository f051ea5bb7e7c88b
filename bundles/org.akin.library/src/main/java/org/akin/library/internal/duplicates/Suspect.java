package org.akin.library.internal.duplicates;

import org.akin.library.internal.shape.Profile;

/**
 * A distinct shape that may have duplicates.
 *
 * @param places the number of its occurrences within the search
 */
record Suspect(int shape, String key, Profile profile, double length, int triangles, int places) {}
