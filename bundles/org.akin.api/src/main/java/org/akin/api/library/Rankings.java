package org.akin.api.library;

import java.util.List;

/**
 * Every file of a list ranked against the others.
 *
 * @param orders for each file, the positions in the list of the other files, best first; a file
 *     that failed has an empty order and is in no other
 * @param failures the files that could not be read or described
 */
public record Rankings(List<int[]> orders, List<Failure> failures) {}
