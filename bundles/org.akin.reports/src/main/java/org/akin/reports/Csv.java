package org.akin.reports;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Writes a table as CSV in which no text can become a formula. */
final class Csv {
  private static final CsvFactory CSV =
      new CsvFactory().enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);

  /** Where a cell may start: a spreadsheet of another locale also splits at a semicolon or tab. */
  private static final Pattern FORMULA =
      Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))(?=[ \"]{0,99}[=+\\-@])|^(?=[\\t\\r])");

  private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(?:[.,]\\d+)?");

  private Csv() {}

  static String of(Table table, boolean header) {
    var text = new StringWriter();
    try (CsvGenerator csv = CSV.createGenerator(text)) {
      csv.setSchema(CsvSchema.emptySchema());
      if (header && !table.columns().isEmpty()) {
        write(csv, table.columns());
      }
      for (List<?> row : table.rows()) {
        write(csv, row);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(CsvGenerator csv, List<?> row) throws IOException {
    csv.writeStartArray();
    for (Object cell : row) {
      String text = Table.text(cell, Figures::exact);
      csv.writeString(
          NUMBER.matcher(text).matches() ? text : FORMULA.matcher(text).replaceAll("'"));
    }
    csv.writeEndArray();
  }
}
