package org.akin.evaluation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Progress;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.library.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;

class EvaluatorTest {
  @TempDir Path folder;

  private static final class Width implements Descriptor<Double> {
    @Override
    public String id() {
      return "width";
    }

    @Override
    public int version() {
      return 1;
    }

    @Override
    public String description() {
      return "The extent along x";
    }

    @Override
    public Double describe(Mesh mesh, Cancellation cancellation) {
      return mesh.box().sizeX();
    }

    @Override
    public byte[] encode(Double width) {
      return ByteBuffer.allocate(8).putDouble(width).array();
    }

    @Override
    public Double decode(byte[] bytes) {
      return ByteBuffer.wrap(bytes).getDouble();
    }

    @Override
    public double distance(Double query, Double candidate) {
      return Math.abs(query - candidate);
    }
  }

  /** Each entry is a class's letter and a width; without a width the file is missing. */
  private Evaluation evaluate(String... entries) throws IOException {
    List<Listing.Entry> listed = new ArrayList<>();
    for (String entry : entries) {
      Path file = folder.resolve(entry + ".off");
      if (entry.length() > 1) {
        Files.writeString(file, entry.substring(1));
      }
      listed.add(new Listing.Entry(file, entry.substring(0, 1)));
    }
    return new Evaluator(new Listing(folder, listed), new NumberLoader(), 2)
        .raw("width", new Width(), Progress.NONE);
  }

  @Test
  void measuresFollowThePrincetonDefinitions() {
    var scores = new Scores(List.of(new Retrieval(new int[] {1, 4, 8, 64}, 4, 100)));
    assertEquals(100, scores.percent(Measure.NN));
    assertEquals(50, scores.percent(Measure.FT));
    assertEquals(75, scores.percent(Measure.ST));
    assertEquals(100 * 2 / (32 / 3.0 + 4 / 3.0), scores.percent(Measure.E), 1e-9);
    assertEquals(
        100 * (1 + 1 / 2.0 + 1 / 3.0 + 1 / 6.0) / (2.5 + Math.log(2) / Math.log(3)),
        scores.percent(Measure.DCG),
        1e-9);
    assertEquals(100 * (1 + 2 / 4.0 + 3 / 8.0 + 4 / 64.0) / 4, scores.percent(Measure.MAP), 1e-9);
    assertEquals(1, scores.precision(5));
    assertEquals(0.5, scores.precision(6));
    assertEquals(4 / 64.0, scores.precision(20));
  }

  @Test
  void aLoneFileIsADistractorButNoQuery() throws Exception {
    Evaluation evaluation = evaluate("a1", "a2", "b10", "b14", "c15");
    assertEquals(4, evaluation.overall().queries());
    assertEquals(75, evaluation.overall().percent(Measure.NN));
    assertEquals(50, evaluation.classes().get("b").percent(Measure.FT));
  }

  @Test
  void aFailedFileCountsAgainstTheScore() throws Exception {
    Evaluation evaluation = evaluate("a1", "a2", "a", "b10", "b11");
    assertEquals(
        List.of(new Failure(folder.resolve("a.off"), "no such file")), evaluation.failures());
    assertEquals(80, evaluation.overall().percent(Measure.NN));
    assertEquals(60, evaluation.overall().percent(Measure.FT));
  }

  @Test
  void thePlotIsWellFormedSvgWhateverTheName() throws Exception {
    Evaluation scored = evaluate("a1", "a2");
    var named = new Evaluation("<a&b>", scored.overall(), scored.classes(), List.of());
    String svg = new EvaluationReport(new Listing(folder, List.of()), true, List.of(named)).plot();
    var document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)));
    assertTrue(document.getDocumentElement().getTextContent().endsWith("<a&b>"));
  }
}
