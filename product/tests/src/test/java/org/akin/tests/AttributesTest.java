package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.akin.api.library.AttributeReport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AttributesTest extends ShelfFixture {
  @BeforeEach
  void indexParts() throws IOException {
    shelf.put("träger.stl", BOX);
    shelf.put("sub/00123.STL", ROD);
    shelf.index();
  }

  @Test
  void readsWhatSpreadsheetsSave() throws IOException {
    Map<String, String> forms =
        Map.of(
            "\uFEFFFile,Maker,Price\r\nträger.stl,\"Würth, \"\"DE\"\"\",\"1,234.50\"\r\n", "UTF-8",
            "File;Maker;Price\r\nTRÄGER;\"Würth, \"\"DE\"\"\";1.234,50 €\r\n;;\r\n", "windows-1252",
            "Maker\tPrice\tFile\r\n\"Würth, \"\"DE\"\"\"\t$1234.5\tparts\\träger.stl\r\n",
                "x-UTF-16LE-BOM",
            "sep=;\nStock list;;\nBy;Ann;\n;;\nFile;Maker;Price\nträger;\"Würth, \"\"DE\"\"\";1234,5\n",
                "UTF-8");
    for (Map.Entry<String, String> form : forms.entrySet()) {
      shelf.annotate("File,Maker,Price\nträger,,\n");
      assertEquals(List.of(), shelf.part("träger.stl").attributes());
      Path file = Files.write(shelf.root.resolve("x.csv"), form.getKey().getBytes(form.getValue()));
      AttributeReport report = shelf.library.importAttributes(file, Optional.empty());
      assertEquals(
          new AttributeReport("File", List.of("Maker", "Price"), 1, 1, List.of(), List.of()),
          report);
      assertEquals("Würth, \"DE\"", shelf.attribute("träger.stl", "maker"));
      assertEquals(
          OptionalDouble.of(1234.5),
          shelf.part("träger.stl").attribute("price").orElseThrow().number());
    }
  }

  @Test
  void listsRowsThatMatchNothingAndForgivesDroppedZeros() throws IOException {
    AttributeReport report =
        shelf.annotate("Part,Note\nghost,\"two\nlines\"\n\n123,kept\nother,x\n");
    assertEquals(
        List.of(new AttributeReport.Row(2, "ghost"), new AttributeReport.Row(6, "other")),
        report.unmatched());
    assertEquals("kept", shelf.attribute("sub/00123.STL", "note"));
  }

  @Test
  void neverGuessesSilently() throws IOException {
    assertMentions(
        "1.234 was read as 1234", shelf.annotate("Part;Mass\nträger;1.234\n").warnings());
    assertMentions("more cells", shelf.annotate("Part,Mass\nträger,1,5\n").warnings());
    assertMentions(
        "Lines 2 and 3", shelf.annotate("Part,Mass\nträger,1\nträger.stl,2\n").warnings());
    assertMentions("removed: 1", shelf.annotate("Part,Mass\nträger,\n").warnings());
    assertMentions("'n/a'", shelf.annotate("Part,Mass\nträger,n/a\na,1\nb,2\n").warnings());
    assertFails("header row", () -> shelf.annotate("träger,steel\n"));
    assertFails("line 3", () -> shelf.annotate("Part,Note\nträger,\"open\n"));
  }
}
