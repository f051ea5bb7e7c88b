package org.akin.api.library;

import java.util.List;
import org.akin.api.Shape;

/**
 * The answer to a query.
 *
 * @param query the query's geometry, for pictures
 * @param size the query's size
 * @param descriptor the id of the descriptor that ranked the hits
 * @param hits verified matches first; scores never rise down the list
 * @param warnings whole sentences on such things as parts that are not described yet
 */
public record SearchResult(
    Shape query, Size size, String descriptor, List<Hit> hits, List<String> warnings) {
  /** Returns whether the library has nothing close to the query. */
  public boolean nothingClose() {
    return hits.isEmpty();
  }
}
