package org.akin.library.internal.attributes;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.library.internal.attributes.Sheet.Row;
import org.akin.library.internal.store.Folding;

/**
 * The table within a sheet, which may have titles above it and empty rows anywhere.
 *
 * @param key the column that names the parts
 * @param rows those below the header that are not empty
 */
record Table(Row header, int key, List<Row> rows) {
  /** The header lies within so many rows of the top. */
  private static final int HEAD = 50;

  /** Headings that some library also has as the name of a part. */
  private static final Pattern KEY_HEADING =
      Pattern.compile("(?i)(part|file|model|item|name|id)s?");

  /** Finds the table, given the name of its key column or else the parts that its cells name. */
  static Table of(Path file, Sheet sheet, Optional<String> keyColumn, PartKeys keys) {
    int width = sheet.rows().stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    int likeliest =
        IntStream.range(0, width)
            .boxed()
            .max(
                Comparator.comparingLong(
                    column ->
                        sheet.rows().stream()
                            .mapToLong(row -> keys.weight(row.cell(column)))
                            .sum()))
            .orElse(0);
    Row header =
        header(sheet, likeliest, keys)
            .orElseThrow(
                () ->
                    new AkinException(
                        file
                            + " needs a header row with a column that names the part, and one"
                            + " for each attribute"));
    int key = keyColumn.map(name -> column(file, header, name)).orElse(likeliest);
    return new Table(
        header,
        key,
        sheet.rows().stream()
            .filter(row -> row.line() > header.line() && row.filled() > 0)
            .toList());
  }

  /**
   * The header is the fullest row of words above the first part. Of equally full ones it is the
   * first, unless an empty row sets that off as a preamble.
   */
  private static Optional<Row> header(Sheet sheet, int key, PartKeys keys) {
    var numbers = new NumberColumn(List.of(), sheet.separator());
    Optional<Row> best = Optional.empty();
    long most = 1;
    boolean setOff = false;
    for (Row row : sheet.rows().subList(0, Math.min(HEAD, sheet.rows().size()))) {
      if (!keys.find(row.cell(key)).isEmpty() && !KEY_HEADING.matcher(row.cell(key)).matches()) {
        break;
      }
      boolean words = row.cells().stream().allMatch(cell -> numbers.read(cell).isEmpty());
      boolean fuller = row.filled() > most && (words || best.isEmpty());
      if (fuller || (best.isPresent() && row.filled() == most && setOff && words)) {
        best = Optional.of(row);
        most = row.filled();
      }
      setOff = row.filled() == 0;
    }
    return best;
  }

  private static int column(Path file, Row header, String name) {
    int column = header.cells().stream().map(Folding::fold).toList().indexOf(Folding.fold(name));
    if (column < 0) {
      throw new AkinException(
          "%s has no column '%s'; its columns are %s"
              .formatted(file, name, String.join(", ", header.cells())));
    }
    return column;
  }
}
