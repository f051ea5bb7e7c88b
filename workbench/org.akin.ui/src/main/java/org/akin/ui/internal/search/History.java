package org.akin.ui.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.akin.ui.internal.session.Subject;

/** The searches to go back and forward through. */
final class History {
  private static final int LONGEST = 100;

  private final List<Search> searches = new ArrayList<>();
  private int place = -1;

  /** One search. */
  record Search(Subject query, Criteria criteria) {}

  Optional<Search> current() {
    return place < 0 ? Optional.empty() : Optional.of(searches.get(place));
  }

  /** Adds a search after the current one, in place of those that lay ahead. */
  void add(Search search) {
    if (!current().equals(Optional.of(search))) {
      searches.subList(place + 1, searches.size()).clear();
      searches.add(search);
      if (searches.size() > LONGEST) {
        searches.removeFirst();
      }
      place = searches.size() - 1;
    }
  }

  boolean canMove(int steps) {
    return place + steps >= 0 && place + steps < searches.size();
  }

  void move(int steps) {
    place = Math.clamp(place + steps, 0, searches.size() - 1);
  }
}
