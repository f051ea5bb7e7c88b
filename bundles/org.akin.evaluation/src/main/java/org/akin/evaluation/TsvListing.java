package org.akin.evaluation;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads lines of a path, a tab and a class. Empty lines, comments and a header are passed over. */
final class TsvListing {
  private static final CsvSchema TABS = CsvSchema.emptySchema().withColumnSeparator('\t');
  private static final Pattern HEADER = Pattern.compile("(?i)path|file ?(name)?|model|name");

  private TsvListing() {}

  static List<Listing.Entry> parse(String text, Path folder) throws IOException {
    List<Listing.Entry> entries = new ArrayList<>();
    try (CsvParser rows = new CsvFactory().createParser(text)) {
      rows.setSchema(TABS);
      while (rows.nextToken() == JsonToken.START_ARRAY) {
        List<String> cells = new ArrayList<>();
        while (rows.nextToken() == JsonToken.VALUE_STRING) {
          cells.add(rows.getText().strip());
        }
        String path = cells.isEmpty() ? "" : cells.getFirst().replace('\\', '/');
        Path file = folder.resolve(path).normalize();
        boolean comment = path.startsWith("#") && !Files.exists(file);
        if (!path.isEmpty() && !comment && !HEADER.matcher(path).matches()) {
          entries.add(new Listing.Entry(file, cells.size() > 1 ? cells.get(1) : ""));
        }
      }
    }
    return entries;
  }
}
