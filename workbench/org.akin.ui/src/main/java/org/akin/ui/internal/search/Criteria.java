package org.akin.ui.internal.search;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.akin.api.library.Condition;
import org.akin.api.library.SearchOptions;
import org.akin.ui.internal.Settings;
import org.eclipse.ui.IMemento;

/**
 * The controls of a search, as the user left them.
 *
 * @param descriptor its id, or empty for the library's own
 * @param where conditions, separated by semicolons
 * @param all whether to list the nearest parts however poor
 */
record Criteria(String descriptor, SizeBand band, String where, boolean inside, boolean all) {

  /** How much size counts. */
  enum SizeBand {
    SIMILAR("Similar size first", 0),
    ANY("Any size", 0),
    WITHIN_5("Size within 5%", 5),
    WITHIN_10("Size within 10%", 10),
    WITHIN_25("Size within 25%", 25),
    WITHIN_50("Size within 50%", 50);

    final String label;
    private final int percent;

    SizeBand(String label, int percent) {
      this.label = label;
      this.percent = percent;
    }
  }

  static Criteria restore(IMemento memento) {
    return new Criteria(
        memento.getString("descriptor"),
        SizeBand.valueOf(memento.getString("band")),
        memento.getString("where"),
        memento.getBoolean("inside"),
        memento.getBoolean("all"));
  }

  void save(IMemento memento) {
    memento.putString("descriptor", descriptor);
    memento.putString("band", band.name());
    memento.putString("where", where);
    memento.putBoolean("inside", inside);
    memento.putBoolean("all", all);
  }

  Criteria withAll() {
    return new Criteria(descriptor, band, where, inside, true);
  }

  /** Returns the options, or fails with what is wrong with a condition. */
  SearchOptions options() {
    return new SearchOptions(
        Optional.of(descriptor).filter(id -> !id.isEmpty()),
        Settings.hits(),
        all,
        band == SizeBand.ANY,
        band.percent > 0 && !inside ? OptionalDouble.of(band.percent) : OptionalDouble.empty(),
        Stream.of(where.split(";", -1))
            .filter(text -> !text.isBlank())
            .map(Condition::parse)
            .toList(),
        inside);
  }
}
