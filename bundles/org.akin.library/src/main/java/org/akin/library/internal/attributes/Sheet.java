package org.akin.library.internal.attributes;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.akin.api.AkinException;
import org.mozilla.universalchardet.ReaderFactory;

/** The cells of a CSV file, with whichever separator the spreadsheet's locale chose. */
record Sheet(char separator, List<Row> rows) {
  private static final long MOST_BYTES = 256L << 20;
  private static final Charset EXCEL_DEFAULT = Charset.forName("windows-1252");
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
  private static final Pattern HINT = Pattern.compile("\"?sep=([^\"\\r\\n]).*\\R");
  private static final Pattern WORKBOOK = Pattern.compile("(?i).*\\.(xls[xmb]?|ods|numbers)");

  /** How spreadsheets are told to keep {@code 007} as text. */
  private static final Pattern TEXT_FORMULA = Pattern.compile("=\"([^\"]*)\"");

  private static final int SAMPLE_LINES = 200;

  /** A row by the line on which it starts. */
  record Row(int line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  static Sheet read(Path file) {
    if (WORKBOOK.matcher(file.toString()).matches()) {
      throw new AkinException(file + " is a workbook; save it as CSV");
    }
    try {
      if (Files.size(file) > MOST_BYTES) {
        throw new AkinException(
            file + " is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
      }
      try (Reader in = ReaderFactory.createBufferedReader(file.toFile(), EXCEL_DEFAULT)) {
        return parse(in.readAllAsString());
      }
    } catch (JsonProcessingException e) {
      throw new AkinException(
          file + ", line " + e.getLocation().getLineNr() + ": " + e.getOriginalMessage(), e);
    } catch (CharacterCodingException e) {
      throw new AkinException(file + " has an unclear encoding; save it as \"CSV UTF-8\"", e);
    } catch (NoSuchFileException e) {
      throw new AkinException(file + ": no such file", e);
    } catch (IOException e) {
      throw new AkinException(file + " cannot be read: " + e.getMessage(), e);
    }
  }

  private static Sheet parse(String text) throws IOException {
    Matcher hint = HINT.matcher(text);
    boolean hinted = hint.lookingAt();
    char separator = hinted ? hint.group(1).charAt(0) : separatorOf(text);
    List<Row> rows = new ArrayList<>();
    split(hinted ? "\n" + text.substring(hint.end()) : text, separator, rows);
    return new Sheet(separator, rows);
  }

  /** The separator is the one that splits most rows into one number of cells. */
  private static char separatorOf(String text) {
    String sample = text.lines().limit(SAMPLE_LINES).collect(Collectors.joining("\n"));
    char best = ',';
    long most = 0;
    for (char separator : SEPARATORS) {
      List<Row> rows = new ArrayList<>();
      try {
        split(sample, separator, rows);
      } catch (IOException e) {
        // The rows before a quote that does not fit this separator still count.
      }
      Map<Integer, Long> widths =
          rows.stream()
              .filter(row -> row.cells().size() > 1)
              .collect(Collectors.groupingBy(row -> row.cells().size(), Collectors.counting()));
      long agreeing = widths.values().stream().max(Long::compare).orElse(0L);
      if (agreeing > most) {
        best = separator;
        most = agreeing;
      }
    }
    return best;
  }

  private static void split(String text, char separator, List<Row> rows) throws IOException {
    try (CsvParser parser =
        new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES).createParser(text)) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      while (parser.nextToken() == JsonToken.START_ARRAY) {
        int line = parser.currentLocation().getLineNr();
        List<String> cells = new ArrayList<>();
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
          Matcher formula = TEXT_FORMULA.matcher(parser.getText().strip());
          cells.add(formula.matches() ? formula.group(1) : parser.getText().strip());
        }
        rows.add(new Row(line, cells));
      }
    }
  }
}
