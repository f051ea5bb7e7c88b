package org.akin.reports;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.akin.api.compare.Relation;
import org.akin.api.library.Attribute;
import org.akin.api.library.DuplicateGroup;
import org.akin.api.library.LibraryPart;
import org.junit.jupiter.api.Test;

class FormatTest {
  private static List<String[]> cells(String csv) throws IOException {
    return new CsvMapper()
        .readerFor(String[].class)
        .with(CsvParser.Feature.WRAP_AS_ARRAY)
        .<String[]>readValues(csv)
        .readAll();
  }

  private static Report one(Object value) {
    return Report.of("", List.of(new Fields().with("a", 1).with("b", value)));
  }

  @Test
  void jsonIsOneObjectALineWithTheContractsKeys() throws Exception {
    String line = Format.JSON.of(Samples.search(Samples.part("a \"b\"\nTräger")));
    assertEquals(1, line.lines().count());
    JsonNode hit = new ObjectMapper().readTree(line).at("/hits/0");
    assertEquals("a \"b\"\nTräger", hit.get("part").asText());
    assertEquals("mirrored-scaled", hit.get("relation").asText());
    assertEquals(0.75, hit.get("score").doubleValue());
  }

  @Test
  void numbersHaveNoExponentAndNoNan() {
    assertEquals(
        "{\"a\":1,\"b\":[0.0000001,25000000000,null]}\n",
        Format.JSON.of(one(List.of(1e-7, 2.5e10, Double.NaN))));
  }

  @Test
  void csvDisarmsFormulasAndLeavesNumbersAlone() throws Exception {
    assertEquals("'=1+1", cells(Format.CSV.of(one("=1+1"))).get(1)[1]);
    assertEquals("x;'@SUM(A1)", cells(Format.CSV.of(one("x;@SUM(A1)"))).get(1)[1]);
    assertEquals("-2.5", cells(Format.CSV.of(one(-2.5))).get(1)[1]);
    assertEquals("-40", cells(Format.CSV.of(one("-40"))).get(1)[1]);
  }

  @Property(tries = 200, seed = "1")
  void csvKeepsAnyTextInItsCell(
      @ForAll @Chars({'a', '=', '-', ',', ';', '"', '\n', '\r', '\t', ' '}) @StringLength(max = 8)
          String text)
      throws Exception {
    List<String[]> rows = cells(Format.CSV.of(one(text)));
    assertEquals(2, rows.size());
    assertEquals(text, rows.get(1)[1].replace("'", ""));
    assertFalse(rows.get(1)[1].matches("(?s)\\s*[=-].*"));
  }

  @Test
  void anAttributeNeverTakesTheColumnOfAMeasure() throws Exception {
    List<String[]> rows =
        cells(Format.CSV.of(Samples.search(Samples.part("p", Samples.text("length", "long")))));
    List<String> header = List.of(rows.getFirst());
    assertEquals("80", rows.get(1)[header.indexOf("length")]);
    assertEquals("long", rows.get(1)[header.indexOf("attribute:length")]);
  }

  @Test
  void tablesLineUpWideLettersAndDropEscapeCodes() {
    Report report =
        Report.listing(
            List.of(
                new Fields().with("name", "支架").with("empty", "").with("n", 100),
                new Fields().with("name", "a\u001b[2J").with("n", 1.23456)),
            "none");
    assertEquals("name       n\n支架     100\na [2J  1.235\n", Format.TABLE.of(report));
  }

  @Test
  void anEmptyAnswerSaysSo() {
    assertTrue(Format.TABLE.of(Samples.search()).contains("Nothing close"));
    assertEquals("", Format.CSV.following(Samples.search()));
  }

  @Test
  void duplicatesShowConflictsDecisionsAndSpread() {
    LibraryPart cheap =
        Samples.part("220R", new Attribute("price", "0,10", OptionalDouble.of(0.1)));
    LibraryPart dear = Samples.part("1k", new Attribute("price", "2", OptionalDouble.of(2)));
    var group =
        new DuplicateGroup(
            List.of(
                new DuplicateGroup.Member(cheap, Relation.IDENTICAL, 0, true, List.of(), true),
                new DuplicateGroup.Member(
                    dear, Relation.IDENTICAL, 0, false, List.of(cheap), false)),
            List.of("price"));
    String text = new DuplicatesReport(List.of(group), Optional.of("price")).text();
    assertEquals(
        "Group 1: 2 parts; conflict in price; names differ; price from 0.1 to 2",
        text.lines().findFirst().orElseThrow());
    assertTrue(text.contains("master; stale") && text.contains("keep both with 220R"));
  }

  @Test
  void markupEscapesText() {
    assertEquals(
        "<td class=x>&lt;b&gt;&amp;&quot;</td>", Markup.text("td class=x", "<b>&\"").html());
  }
}
