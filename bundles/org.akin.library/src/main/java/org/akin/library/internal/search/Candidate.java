package org.akin.library.internal.search;

import org.akin.library.internal.shape.Profile;

/**
 * A shape that a search considers.
 *
 * @param tie the start of its key, which breaks ties by content
 */
record Candidate(int shape, long tie, Profile profile) {}
