package org.akin.library.internal.store;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A condition of a query, with the values of its parameters. */
public record Where(String text, List<Object> values) {
  /** Holds for every row. */
  public static final Where ALWAYS = of("1");

  /** Returns a condition with one value for each {@code ?}. */
  public static Where of(String text, Object... values) {
    return new Where(text, Arrays.asList(values));
  }

  /** Returns the condition that a column holds a path, or one inside it. */
  public static Where below(String column, Path path) {
    return below(column, StoredPath.of(path));
  }

  /** Returns the condition that a column holds a stored path, or one inside it. */
  public static Where below(String column, String path) {
    return of(
        "(%1$s >= ? AND %1$s < ? AND (%1$s = ? OR %1$s >= ?))".formatted(column),
        path,
        StoredPath.end(path),
        path,
        StoredPath.prefix(path));
  }

  /** Returns the condition that both hold. */
  public Where and(Where other) {
    return join(" AND ", other);
  }

  /** Returns the condition that either holds. */
  public Where or(Where other) {
    return join(" OR ", other);
  }

  private Where join(String operator, Where other) {
    return new Where(
        "(" + text + operator + other.text + ")",
        Stream.concat(values.stream(), other.values.stream()).toList());
  }

  /** Returns the values, after those of the start of the query. */
  public Object[] after(Object... earlier) {
    return Stream.concat(Arrays.stream(earlier), values.stream()).toArray();
  }

  /** Returns the values, followed by those of the rest of the query. */
  public Object[] bind(Object... more) {
    return Stream.concat(values.stream(), Arrays.stream(more)).toArray();
  }
}
