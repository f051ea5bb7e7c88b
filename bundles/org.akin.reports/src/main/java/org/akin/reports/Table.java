package org.akin.reports;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows of values under named columns. The values are those that {@link Fields} may hold. */
public final class Table {
  private static final Pattern FIGURE = Pattern.compile("[-+]?[\\d.]*%?");

  private final List<String> columns;
  private final List<List<?>> rows = new ArrayList<>();

  /** Creates a table without rows. */
  public Table(List<String> columns) {
    this.columns = List.copyOf(columns);
  }

  /** Returns a table with a column for every name that occurs. */
  public static Table of(List<Fields> rows) {
    Set<String> names = new LinkedHashSet<>();
    rows.forEach(row -> names.addAll(row.values().keySet()));
    var table = new Table(List.copyOf(names));
    rows.forEach(table::add);
    return table;
  }

  /** Adds a row, taking each column's value by its name. */
  public void add(Fields row) {
    List<@Nullable Object> cells = new ArrayList<>();
    columns.forEach(column -> cells.add(row.values().get(column)));
    rows.add(cells);
  }

  List<String> columns() {
    return columns;
  }

  List<List<?>> rows() {
    return rows;
  }

  static String text(@Nullable Object value, Function<Number, String> figures) {
    if (value instanceof List<?> list) {
      return list.stream()
          .map(element -> text(element, figures))
          .collect(Collectors.joining(" | "));
    }
    if (value instanceof Fields fields) {
      return fields.values().entrySet().stream()
          .map(field -> field.getKey() + "=" + text(field.getValue(), figures))
          .collect(Collectors.joining(" "));
    }
    return value instanceof Number number ? figures.apply(number) : Objects.toString(value, "");
  }

  /** Returns the table for a terminal: figures to the right, and no column that is empty. */
  public String aligned() {
    if (rows.isEmpty()) {
      return "";
    }
    List<StringBuilder> lines =
        Stream.generate(StringBuilder::new).limit(rows.size() + 1L).toList();
    for (int column = 0; column < columns.size(); column++) {
      List<String> cells = new ArrayList<>();
      for (List<?> row : rows) {
        cells.add(Terminal.safe(text(row.get(column), Figures::brief)));
      }
      if (cells.stream().allMatch(String::isEmpty)) {
        continue;
      }
      boolean right = cells.stream().allMatch(cell -> FIGURE.matcher(cell).matches());
      cells.addFirst(Terminal.safe(columns.get(column)));
      int width = cells.stream().mapToInt(Terminal::width).max().orElse(0);
      for (int line = 0; line < cells.size(); line++) {
        String cell = cells.get(line);
        String padding = " ".repeat(width - Terminal.width(cell));
        lines.get(line).append(right ? padding + cell : cell + padding).append("  ");
      }
    }
    return lines.stream()
        .map(line -> line.toString().stripTrailing() + "\n")
        .collect(Collectors.joining());
  }
}
