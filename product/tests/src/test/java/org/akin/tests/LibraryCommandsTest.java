package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.akin.geometry.Primitives;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The commands on a library: a bar twice, a longer bar and a disc. */
class LibraryCommandsTest {
  @TempDir Path temporary;

  private Path folder;
  private Path library;
  private Path bar;
  private Path twin;

  private Cli akin(Object... arguments) {
    return Cli.run(Stream.concat(Stream.of("--library", library), Stream.of(arguments)).toArray());
  }

  private JsonNode json(Object... arguments) throws IOException {
    return akin(Stream.concat(Stream.of(arguments), Stream.of("--format=json")).toArray())
        .expect(0)
        .object();
  }

  @BeforeEach
  void index() throws Exception {
    folder = temporary.toRealPath();
    library = folder.resolve("parts.akin");
    bar = OffFile.write(folder.resolve("parts/bar.off"), Primitives.box(40, 10, 5));
    twin = OffFile.write(folder.resolve("parts/=twin <b>.off"), Primitives.box(10, 40, 5));
    OffFile.write(folder.resolve("parts/long.off"), Primitives.box(44, 10, 5));
    OffFile.write(folder.resolve("parts/disc.off"), Primitives.cylinder(20, 4, 32));
    assertEquals(4, json("index", bar.getParent()).get("added").asInt());
  }

  @Test
  void aBadFileIsNamedAndEndsTheRunWithThree() throws Exception {
    Files.writeString(folder.resolve("parts/empty.stl"), "solid\nendsolid\n");
    Cli run = akin("index", "--format=json").expect(3);
    assertEquals(4, run.object().get("unchanged").asInt());
    assertEquals(1, run.object().get("failed").asInt());
    assertTrue(run.err().contains("empty.stl: no triangles"), run.err());
    assertEquals("no triangles", json("status", "--failed").get("error").asText());
    assertEquals(1, json("forget", bar).get("forgotten").asInt());
    assertEquals(3, json("status").get("files").asInt());
  }

  @Test
  void searchListsTheTwinFirstAndKeepsItsNameAsText() throws Exception {
    Path page = folder.resolve("hits.html");
    JsonNode answer = json("search", bar, "--report", page);
    assertEquals(bar.toString(), answer.get("query").asText());
    assertEquals(twin.toString(), answer.at("/hits/0/file").asText());
    assertEquals("identical", answer.at("/hits/0/relation").asText());
    String html = Files.readString(page);
    assertTrue(html.contains("<b>=twin &lt;b&gt;.off</b>") && html.contains("data:image/png"));
    List<String> csv =
        akin("search", bar, twin, "--all", "--top=2", "--format=csv").out().lines().toList();
    assertEquals(5, csv.size());
    assertTrue(csv.get(1).contains(",'=twin <b>,"), csv.get(1));
  }

  @Test
  void attributesFilterASearchAndFlagADuplicate() throws Exception {
    Path csv =
        Files.writeString(
            folder.resolve("a.csv"),
            "file,material,price\nbar.off,steel,2\n=twin <b>.off,brass,5\nlong.off,steel,3\ngone.off,tin,1\n");
    assertEquals("gone.off", json("attributes", "import", csv).at("/unmatched/0/key").asText());
    assertEquals(
        List.of("long"),
        json("search", bar, "--all", "--where", "material=steel").findValuesAsText("part"));
    akin("duplicates", "master", bar).expect(0);
    JsonNode group =
        json("duplicates", "--spread", "price", "--report", folder.resolve("groups.html"));
    assertEquals(List.of(bar.toString(), twin.toString()), group.findValuesAsText("file"));
    assertTrue(group.at("/members/0/master").asBoolean());
    assertEquals(5, group.get("spread_max").asDouble());
    assertTrue(
        Files.readString(folder.resolve("groups.html")).contains("<td class=conflict>brass</td>"));
  }

  @Test
  void aBackupIsASoundLibrary() throws Exception {
    akin("library", "backup", folder.resolve("copy.akin")).expect(0);
    library = folder.resolve("copy.akin");
    assertTrue(json("library", "check").get("sound").asBoolean());
    assertEquals(4, json("status").get("files").asInt());
  }

  @Test
  @Timeout(120)
  void aProcessAnswersEachLineOfStandardInputAsItComes() throws Exception {
    Process process =
        Cli.script(Product.HOME, "search", "-", "--library", library, "--format=json").start();
    try {
      var queries = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true);
      BufferedReader answers = process.inputReader(StandardCharsets.UTF_8);
      queries.println(folder.resolve("absent.stl"));
      assertTrue(answers.readLine().contains("\"error\""));
      queries.println(bar + "\r");
      assertTrue(answers.readLine().contains("\"identical\""));
      queries.close();
      assertEquals(3, process.waitFor());
    } finally {
      process.destroy();
    }
  }
}
