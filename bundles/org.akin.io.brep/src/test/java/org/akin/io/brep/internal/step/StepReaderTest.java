package org.akin.io.brep.internal.step;

import static org.akin.io.brep.internal.Checks.assertSolid;
import static org.akin.io.brep.internal.Checks.contents;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.akin.api.AkinException;
import org.akin.api.Box;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Transform;
import org.akin.api.io.Model;
import org.akin.api.io.Part;
import org.akin.io.brep.internal.Checks;
import org.akin.io.brep.internal.step.StepText.Item;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepReaderTest {
  @TempDir Path folder;

  private final StepText step = new StepText();

  private Model read(String text) throws IOException {
    return Checks.read(new StepReader(), folder.resolve("top.step"), text);
  }

  private Model read() throws IOException {
    return read(step.text());
  }

  private String failure(String text) {
    return assertThrows(AkinException.class, () -> read(text)).getMessage();
  }

  private static double[] places(Part part) {
    return part.placements().stream().mapToDouble(Transform::tx).toArray();
  }

  @Test
  void everyKindOfGeometryGivesItsSolid() throws IOException {
    for (StepSolids solid : StepSolids.values()) {
      Model model = read(solid.text());
      assertSolid(solid.volume, model, solid.name());
      assertEquals(List.of("part x1"), contents(model));
      assertEquals(solid != StepSolids.TESSELLATED, model.whole().chordError().isKnown());
    }
  }

  @Test
  void planesWithStraightEdgesAreExact() throws IOException {
    assertEquals(0, read(StepSolids.FACETED.text()).whole().chordError().largest());
  }

  @Test
  void eachRepresentationHasItsOwnUnits() throws IOException {
    step.units(
        step.converted("LENGTH", 25.4, StepText.MM),
        step.converted("PLANE_ANGLE", Math.PI / 180, StepText.RADIAN));
    String cone = step.add("CONICAL_SURFACE('',%s,0.,45.)", step.frame(0, 0, 0));
    Item inches = step.product("cone", StepSolids.funnel(step, cone));
    step.units(step.add(StepText.METRE), step.add(StepText.RADIAN));
    step.place(step.product("top"), inches, 2, false);
    Model model = read();
    assertSolid(Math.pow(254, 3) * Math.PI / 3, model, "cone");
    assertArrayEquals(new double[] {2000}, places(model.parts().getFirst()));
  }

  @Test
  void namesAreDecoded() throws IOException {
    step.product(
        "O''Neil \\X2\\65E5672C\\X0\\ \\X\\E9\\S\\d \\X4\\0001F527\\X0\\ a\\\\b 5' ü;",
        step.cube(0, 1));
    Part part = read().parts().getFirst();
    assertEquals("O'Neil 日本 éä 🔧 a\\b 5' ü;", part.name());
    assertEquals("no. " + part.name(), part.number());
  }

  @Test
  void layoutAndCompressionChangeNothing() throws IOException {
    String text = StepSolids.SPLINE_WALL.text();
    float[] expected = read(text).whole().mesh().positions();
    String wrapped = text.replace("\n", "").replaceAll(".{37}", "$0\r\n");
    String spaced = text.replace("=", "\t= /* it's; (so) */ ").replace(",", " , ");
    for (String variant : List.of("\uFEFF" + wrapped, spaced, text.toLowerCase(Locale.ROOT))) {
      assertArrayEquals(expected, read(variant).whole().mesh().positions());
    }
    Path gzip = folder.resolve("gzip.stpZ");
    try (var out = new GZIPOutputStream(Files.newOutputStream(gzip))) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
    Path zip = folder.resolve("zip.stpZ");
    try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.putNextEntry(new ZipEntry("part.stp"));
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
    for (Path file : List.of(gzip, zip)) {
      Model model = new StepReader().read(file, LengthUnit.MILLIMETRE, Cancellation.NONE);
      assertArrayEquals(expected, model.whole().mesh().positions());
    }
  }

  @Test
  void occurrencesNestAndAreCounted() throws IOException {
    Item pin = step.product("pin", step.cube(0, 1));
    Item pair = step.product("pair");
    Item top = step.product("top");
    step.place(pair, pin, 0, false);
    step.place(pair, pin, 2, true);
    step.place(top, pair, 10, false);
    step.place(top, pair, 20, false);
    Model model = read();
    assertEquals(List.of("pin x4"), contents(model));
    assertArrayEquals(new double[] {10, 12, 20, 22}, places(model.parts().getFirst()));
  }

  @Test
  void aMappedItemWithAnOccurrenceIsOneUse() throws IOException {
    Item pin = step.product("pin", step.cube(0, 1));
    Item top =
        step.product(
            "top", step.mapped(pin, step.frame(3, 0, 0)), step.mapped(pin, step.frame(7, 0, 0)));
    step.occurrence(top, pin);
    step.occurrence(top, pin);
    assertArrayEquals(new double[] {3, 7}, places(read().parts().getFirst()));
  }

  @Test
  void aMirroredAndScaledUseIsAnotherPart() throws IOException {
    Item pin = step.product("pin", step.cube(0, 1));
    String operator =
        step.add(
            "CARTESIAN_TRANSFORMATION_OPERATOR_3D('','','',$,%s,%s,2.,$)",
            step.direction(0, -1, 0), step.point(5, 0, 0));
    step.product("top", step.mapped(pin, step.frame(0, 0, 0)), step.mapped(pin, operator));
    Model model = read();
    assertEquals(List.of("pin x1", "pin x1"), contents(model));
    assertSolid(9, model, "both");
    assertEquals(new Box(0, -2, 0, 7, 1, 2), model.whole().mesh().box());
  }

  @Test
  void theSolidsOfALonePartAreEachAPart() throws IOException {
    Item clip = step.product("clip", step.cube(0, 1), step.cube(5, 2));
    assertEquals(List.of("clip (body 1) x1", "clip (body 2) x1"), contents(read()));
    Item top = step.product("top");
    step.place(top, clip, 0, false);
    step.place(top, clip, 10, false);
    assertEquals(List.of("clip x2"), contents(read()));
  }

  @Test
  void externalPartsAreReadOnceAndMissingOnesAreNamed() throws IOException {
    Path below = Files.createDirectory(folder.resolve("parts")).resolve("a.stp");
    Files.writeString(below, StepSolids.FACETED.text());
    Path beside = Files.writeString(folder.resolve("b.stp"), StepSolids.CYLINDER.text());
    Item top = step.product("top");
    step.place(top, step.external("a", "parts\\\\a.stp"), 10, false);
    step.place(top, step.external("again", "parts/a.stp"), 20, false);
    step.place(top, step.external("b", "C:\\\\old\\\\B.STP"), 30, false);
    step.place(top, step.external("c", "gone.stp"), 40, false);
    Model model = read();
    assertEquals(List.of("a x2", "b x1"), contents(model));
    assertEquals(List.of(below, beside, folder.resolve("gone.stp")), model.references());
    assertEquals(List.of("the external part gone.stp is missing"), model.faults());
  }

  @Test
  void noReferenceLeadsOutOfTheFolder() throws IOException {
    Path outside = Files.writeString(folder.resolve("other.stp"), StepSolids.FACETED.text());
    Path inner = Files.createDirectory(folder.resolve("inner"));
    Files.createSymbolicLink(inner.resolve("link.stp"), outside);
    Item top = step.product("top");
    for (String name : List.of("../other.stp", outside.toString(), "link.stp", "top.step")) {
      step.place(top, step.external("x", name), 0, false);
    }
    Model model = Checks.read(new StepReader(), inner.resolve("top.step"), step.text());
    assertEquals(List.of(), model.parts());
    assertEquals(4, model.faults().size());
    assertTrue(model.references().stream().allMatch(path -> path.startsWith(inner)));
  }

  @Test
  void aFaceThatCannotBeReadIsNamedWithItsPart() throws IOException {
    String text = StepSolids.CYLINDER.text().replace("CYLINDRICAL_SURFACE", "NEW_SURFACE");
    List<String> faults = read(text).whole().faults();
    assertTrue(
        faults.getFirst().matches("part: face #\\d+ is missing: .*NEW_SURFACE.*"),
        faults.toString());
    assertEquals("part: the solid does not close", faults.getLast());
  }

  @Test
  void aFaceThatTheFileLacksLeavesTheSolidOpen() throws IOException {
    step.product("box", step.solid(Arrays.copyOf(step.cubeFaces(0, 1), 5)));
    assertEquals(List.of("box: the solid does not close"), read().whole().faults());
  }

  @Test
  void aSurfaceThatMissesItsEdgesIsAFault() throws IOException {
    step.product("can", step.can(step.cylinder(6)));
    assertTrue(read().whole().faults().getFirst().endsWith("mm off its surface"));
  }

  @Test
  void facesThatShareNoEdgesOrFaceInwardAreMended() throws IOException {
    String wall =
        step.face(
            step.cylinder(5),
            step.bound(step.circle(5, 0), true),
            step.bound(step.circle(5, 10), false));
    step.product(
        "can",
        step.solid(
            wall, step.cap(step.circle(5, 0), 0, true), step.cap(step.circle(5, 10), 10, true)));
    assertSolid(250 * Math.PI, read(), "can");
  }

  @Test
  void badFilesSayWhatIsWrong() {
    String good = StepSolids.CYLINDER.text();
    assertEquals("the file is cut short", failure(good.substring(0, good.length() / 2)));
    assertTrue(failure("solid cube").startsWith("not a STEP file"));
    assertTrue(
        failure(good.replace("PRODUCT(", "PRODUCT" + "(".repeat(5000)))
            .contains("levels of nesting"));
    Item a = step.product("a", step.cube(0, 1));
    Item b = step.product("b");
    step.place(a, b, 0, false);
    step.place(b, a, 0, false);
    assertTrue(failure(step.text()).contains("cyclic"));
  }

  @Test
  void anAssemblyThatDoublesAtEachLevelIsRefused() {
    Item child = step.product("pin", step.cube(0, 1));
    for (int level = 0; level < 60; level++) {
      Item parent = step.product("level");
      step.place(parent, child, 0, false);
      step.place(parent, child, 1, false);
      child = parent;
    }
    assertTrue(failure(step.text()).contains("placements"));
  }

  @Test
  void readingCanBeCancelled() throws IOException {
    Path file = Files.writeString(folder.resolve("a.step"), StepSolids.TORUS.text());
    assertThrows(
        CancellationException.class,
        () -> new StepReader().read(file, LengthUnit.MILLIMETRE, () -> true));
  }

  @Test
  void aLoopMayLackItsSeam() throws IOException {
    String low = step.circle(5, 0);
    String high = step.circle(5, 10);
    String loop =
        step.add(
            "EDGE_LOOP('',(%s,%s))",
            step.add("ORIENTED_EDGE('',*,*,%s,.T.)", low),
            step.add("ORIENTED_EDGE('',*,*,%s,.F.)", high));
    String wall = step.face(step.cylinder(5), step.add("FACE_BOUND('',%s,.T.)", loop));
    step.product("can", step.solid(wall, step.cap(low, 0, false), step.cap(high, 10, true)));
    assertSolid(250 * Math.PI, read(), "can");
  }
}
