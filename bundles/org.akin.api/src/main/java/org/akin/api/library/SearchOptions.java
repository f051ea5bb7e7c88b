package org.akin.api.library;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.akin.api.AkinException;

/**
 * How to search.
 *
 * @param descriptor the id of one of the library's descriptors, or empty for its first
 * @param top the most hits to list
 * @param all whether to list {@code top} hits however poor
 * @param anySize whether to rank by shape alone
 * @param sizeWithin by how many percent each side of a hit's box may differ from the query's
 * @param where conditions that every hit must meet
 * @param inside whether to find the parts that contain the query, not those that are like it
 */
public record SearchOptions(
    Optional<String> descriptor,
    int top,
    boolean all,
    boolean anySize,
    OptionalDouble sizeWithin,
    List<Condition> where,
    boolean inside) {
  /** The ten best hits that are close, those of a similar size first. */
  public static final SearchOptions DEFAULT =
      new SearchOptions(
          Optional.empty(), 10, false, false, OptionalDouble.empty(), List.of(), false);

  /** Checks the numbers. */
  public SearchOptions {
    if (top < 1) {
      throw new AkinException("the number of hits must be at least 1");
    }
    if (!(sizeWithin.orElse(0) >= 0)) {
      throw new AkinException("the size band must be a percentage of 0 or more");
    }
    where = List.copyOf(where);
  }
}
