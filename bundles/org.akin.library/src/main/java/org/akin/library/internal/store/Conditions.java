package org.akin.library.internal.store;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.api.library.Condition;

/** Turns users' conditions into SQL on the view {@code parts p}. Their text is only ever bound. */
public final class Conditions {
  private static final List<String> MEASURES =
      List.of("length", "width", "height", "area", "volume");

  /** A measure equals a number to within this share, since a mesh only approximates its part. */
  private static final double MEASURE_SLACK = 0.005;

  private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?");
  private static final Pattern RANGE = Pattern.compile("(\\S*?) ?\\.\\. ?(\\S*)");

  private Conditions() {}

  /**
   * Returns the condition that all hold.
   *
   * @throws AkinException if one names no attribute, or compares by order with no number
   */
  public static Where all(Sql sql, List<Condition> conditions) {
    return conditions.stream().map(one -> translate(sql, one)).reduce(Where.ALWAYS, Where::and);
  }

  /** Returns the names of the attributes, sorted. */
  public static List<String> attributeNames(Sql sql) {
    return sql.list(
        "SELECT min(name) FROM attributes GROUP BY folded_name ORDER BY folded_name",
        row -> row.getString(1));
  }

  /** Returns whether a condition with this name tests the shape, not an attribute. */
  public static boolean isMeasure(String name) {
    return MEASURES.contains(Folding.fold(name));
  }

  private static Where translate(Sql sql, Condition condition) {
    String name = Folding.fold(condition.name());
    boolean negated = condition.operator() == Condition.Operator.NOT_EQUAL;
    if (isMeasure(name)) {
      Where test =
          numeric("p." + name, condition, MEASURE_SLACK).orElseThrow(() -> noNumber(condition));
      return negated ? new Where("NOT " + test.text(), test.values()) : test;
    }
    if (sql.number("SELECT 1 FROM attributes WHERE folded_name = ? LIMIT 1", name) == 0) {
      throw new AkinException(
          "no part has an attribute '%s'; conditions may name %s"
              .formatted(
                  condition.name(),
                  Stream.concat(MEASURES.stream(), attributeNames(sql).stream())
                      .collect(Collectors.joining(", "))));
    }
    Optional<Where> numeric = numeric("number", condition, 0);
    Where text = Where.of("folded_text = ?", Folding.fold(condition.value()));
    Where test =
        negated || condition.operator() == Condition.Operator.EQUAL
            ? numeric.map(text::or).orElse(text)
            : numeric.orElseThrow(() -> noNumber(condition));
    return Where.of(
        "(p.file, p.label) %s (SELECT file, label FROM attributes WHERE folded_name = ? AND %s)"
            .formatted(negated ? "NOT IN" : "IN", test.text()),
        test.after(name));
  }

  /** Returns the test of a column, or of its equality for {@code !=}, if the value is numeric. */
  private static Optional<Where> numeric(String column, Condition condition, double slack) {
    String value = Folding.fold(condition.value());
    return switch (condition.operator()) {
      case LESS -> number(value).map(bound -> Where.of(column + " < ?", bound));
      case AT_MOST -> number(value).map(bound -> Where.of(column + " <= ?", bound));
      case GREATER -> number(value).map(bound -> Where.of(column + " > ?", bound));
      case AT_LEAST -> number(value).map(bound -> Where.of(column + " >= ?", bound));
      case EQUAL, NOT_EQUAL ->
          number(value)
              .map(exact -> between(column, exact * (1 - slack), exact * (1 + slack)))
              .or(() -> range(column, value));
    };
  }

  private static Optional<Where> range(String column, String value) {
    Matcher ends = RANGE.matcher(value);
    if (!ends.matches()) {
      return Optional.empty();
    }
    Optional<Double> low = end(ends.group(1), -Double.MAX_VALUE);
    Optional<Double> high = end(ends.group(2), Double.MAX_VALUE);
    return low.flatMap(from -> high.map(to -> between(column, from, to)));
  }

  private static Optional<Double> end(String text, double open) {
    return text.isEmpty() ? Optional.of(open) : number(text);
  }

  /** Returns the condition that a column lies between two numbers, both included. */
  public static Where between(String column, double one, double other) {
    return Where.of("(" + column + " BETWEEN ? AND ?)", Math.min(one, other), Math.max(one, other));
  }

  private static Optional<Double> number(String text) {
    return Optional.of(text).filter(NUMBER.asMatchPredicate()).map(Double::valueOf);
  }

  private static AkinException noNumber(Condition condition) {
    return new AkinException(
        "the condition on '%s' needs a number such as 12.5, not '%s'"
            .formatted(condition.name(), condition.value()));
  }
}
