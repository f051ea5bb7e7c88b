package org.akin.evaluation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.akin.api.AkinException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListingTest {
  @TempDir Path folder;

  private Listing read(String name, String text) throws IOException {
    return Listing.read(
        Files.writeString(folder.resolve(name), text), Optional.empty(), new NumberLoader());
  }

  @Test
  void aSpreadsheetsListingEqualsACleanOne() throws Exception {
    Listing clean = read("a.tsv", "x/a, 1.off\tnut\nb.off\tbolt\n");
    Listing saved =
        read(
            "b.tsv",
            "\uFEFFPath\tClass\r\n\r\n# two\r\n\"x\\a, 1.off\"\t nut \t\r\n\t\r\nb.off\tbolt");
    assertEquals(
        new Listing.Entry(folder.resolve("x/a, 1.off"), "nut"), clean.entries().getFirst());
    assertEquals(clean.entries(), saved.entries());
  }

  @Test
  void aFileInTwoClassesIsRefused() {
    var failure =
        assertThrows(AkinException.class, () -> read("a.tsv", "a.off\tnut\n./a.off\tbolt\n"));
    assertTrue(failure.getMessage().contains("two classes"));
  }

  @Test
  void princetonIdsFindTheirFilesAtAnyDepth() throws Exception {
    Path deep =
        Files.createFile(Files.createDirectories(folder.resolve("db/0/m0")).resolve("m0.off"));
    Path padded = Files.createFile(folder.resolve("D00120.off"));
    Listing listing =
        read("test.cla", "PSB 1\n3 2\n\nair 0 0\n\nplane air 1\n120\n\nkite air 1\n0\n");
    assertEquals(
        List.of(new Listing.Entry(padded, "plane"), new Listing.Entry(deep, "kite")),
        listing.entries());
  }

  @Test
  void aBrokenPrincetonListingNamesTheCause() throws Exception {
    Files.createFile(folder.resolve("m1.off"));
    Map.of(
            "PSB 1\n1 2\nplane 0 2\n1\n", "ends before a model of class plane",
            "PSB 1\n1 2\nplane 0 1\n1\n", "promises 2 models and lists 1",
            "PSB 1\n1 1\nplane 0 1\n7\n", "no file for model 7",
            "PSB 1\nmany 1\n", "expected the number of classes")
        .forEach(
            (text, cause) ->
                assertTrue(
                    assertThrows(AkinException.class, () -> read("a.cla", text))
                        .getMessage()
                        .contains(cause)));
  }

  @Test
  void anExclusionTakesItsTwinsWithIt() throws Exception {
    Files.createFile(folder.resolve("Nut.off"));
    Files.createFile(folder.resolve("bolt.off"));
    Path families = Files.writeString(folder.resolve("families.tsv"), "stl/nut.stl\tnut\n");
    assertEquals(
        1, Examples.gather(List.of(folder), List.of(families), new NumberLoader()).count());
  }
}
