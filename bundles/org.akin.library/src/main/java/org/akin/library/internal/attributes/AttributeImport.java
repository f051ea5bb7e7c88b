package org.akin.library.internal.attributes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import org.akin.api.library.AttributeReport;
import org.akin.library.internal.attributes.PartKeys.Target;
import org.akin.library.internal.attributes.Sheet.Row;
import org.akin.library.internal.store.Conditions;
import org.akin.library.internal.store.Database;
import org.akin.library.internal.store.Folding;
import org.akin.library.internal.store.Sql;

/** Joins one CSV file to the parts of a library, in one transaction. */
public final class AttributeImport {
  private final Sheet sheet;
  private final PartKeys keys;
  private final Table table;
  private final List<String> warnings = new ArrayList<>();

  private int cleared;

  private record Column(int index, String name, NumberColumn numbers) {}

  private AttributeImport(Path file, Sheet sheet, PartKeys keys, Optional<String> keyColumn) {
    this.sheet = sheet;
    this.keys = keys;
    this.table = Table.of(file, sheet, keyColumn, keys);
  }

  /** Imports a file. */
  public static AttributeReport run(Database database, Path file, Optional<String> keyColumn) {
    Sheet sheet = Sheet.read(file);
    PartKeys keys = database.read(sql -> new PartKeys(sql, sheet));
    return database.change(new AttributeImport(file, sheet, keys, keyColumn)::store);
  }

  private AttributeReport store(Sql sql) {
    List<Column> columns = columns();
    List<AttributeReport.Row> unmatched = new ArrayList<>();
    Map<Target, Row> sources = new HashMap<>();
    int matched = 0;
    for (Row row : table.rows()) {
      Set<Target> targets = keys.find(row.cell(table.key()));
      if (targets.isEmpty()) {
        unmatched.add(new AttributeReport.Row(row.line(), row.cell(table.key())));
      } else if (fits(row)) {
        matched++;
        noteOverlaps(row, targets, sources);
        targets.forEach(target -> columns.forEach(column -> put(sql, target, column, row)));
      }
    }
    if (cleared > 0) {
      warnings.add("Values that empty cells have removed: " + cleared + ".");
    }
    return new AttributeReport(
        table.header().cell(table.key()),
        columns.stream().map(Column::name).toList(),
        matched,
        sources.size(),
        unmatched,
        warnings);
  }

  private List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (int index = 0; index < table.header().cells().size(); index++) {
      String name = table.header().cell(index).replaceAll("\\s+", " ");
      if (index == table.key() || name.isEmpty()) {
        continue;
      }
      if (taken.add(Folding.fold(name))) {
        columns.add(column(index, name));
      } else {
        warnings.add("The column '" + name + "' is there twice; the first is used.");
      }
    }
    return columns;
  }

  private Column column(int index, String name) {
    List<String> values = table.rows().stream().map(row -> row.cell(index)).distinct().toList();
    var numbers = new NumberColumn(values, sheet.separator());
    values.stream()
        .filter(
            value -> numbers.isGuess(value) && (value.contains(",") || sheet.separator() != ','))
        .findFirst()
        .ifPresent(
            value ->
                warnings.add(
                    "In the column '%s', %s was read as %s; if that is wrong, save the column"
                            .formatted(name, value, numbers.read(value).orElseThrow())
                        + " without thousands separators and with another number of decimals."));
    List<String> texts =
        values.stream().filter(value -> !value.isEmpty() && numbers.read(value).isEmpty()).toList();
    if (!texts.isEmpty() && 2L * texts.size() < values.stream().filter(v -> !v.isEmpty()).count()) {
      warnings.add(
          "The column '%s' holds numbers, but also '%s', which no range or spread will include."
              .formatted(name, texts.getFirst()));
    }
    if (Conditions.isMeasure(name)) {
      warnings.add("A condition on '" + name + "' tests the measured shape, not this column.");
    }
    return new Column(index, name, numbers);
  }

  /** A cell beyond the header means that a separator in some text has shifted the row. */
  private boolean fits(Row row) {
    boolean fits =
        row.cells().stream().skip(table.header().cells().size()).allMatch(String::isEmpty);
    if (!fits) {
      warnings.add("Line " + row.line() + " has more cells than the header, and was left out.");
    }
    return fits;
  }

  private void noteOverlaps(Row row, Set<Target> targets, Map<Target, Row> sources) {
    Set<Integer> overridden = new TreeSet<>();
    for (Target target : targets) {
      Row earlier = sources.put(target, row);
      if (earlier != null && !earlier.cells().equals(row.cells())) {
        overridden.add(earlier.line());
      }
    }
    overridden.forEach(
        line ->
            warnings.add(
                "Lines " + line + " and " + row.line() + " name one part; the later is used."));
  }

  private void put(Sql sql, Target target, Column column, Row row) {
    String text = row.cell(column.index());
    String name = Folding.fold(column.name());
    if (text.isEmpty()) {
      cleared +=
          sql.update(
              "DELETE FROM attributes WHERE file = ? AND label = ? AND folded_name = ?",
              target.file(),
              target.label(),
              name);
      return;
    }
    OptionalDouble number = column.numbers().read(text);
    sql.update(
        "REPLACE INTO attributes VALUES (?, ?, ?, ?, ?, ?, ?)",
        target.file(),
        target.label(),
        name,
        column.name(),
        Folding.fold(text),
        text,
        number.isPresent() ? number.getAsDouble() : null);
  }
}
