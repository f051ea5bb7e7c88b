package org.akin.io.brep.internal.iges;

import static org.akin.io.brep.internal.Checks.assertSolid;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.akin.api.AkinException;
import org.akin.api.Box;
import org.akin.api.Shape;
import org.akin.api.io.Model;
import org.akin.geometry.MassProperties;
import org.akin.io.brep.internal.Checks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IgesReaderTest {
  private static final int MM = 2;

  @TempDir Path folder;

  private final IgesText iges = new IgesText();

  private Model read(String text) throws IOException {
    return Checks.read(new IgesReader(), folder.resolve("a.igs"), text);
  }

  @Test
  void everyKindOfEntityGivesItsSolid() throws IOException {
    for (IgesSolids solid : IgesSolids.values()) {
      Model model = read(solid.text(MM));
      assertSolid(solid.volume, model, solid.name());
      assertEquals(1, model.parts().size(), solid.name());
    }
  }

  @Test
  void theUnitIsAFlagOrAName() throws IOException {
    for (IgesSolids solid : IgesSolids.values()) {
      assertSolid(solid.volume * Math.pow(25.4, 3), read(solid.text(1)), solid.name());
    }
    assertSolid(8000, read(IgesSolids.WHOLE_SURFACES.text(3)), "cm");
  }

  @Test
  void lineBreaksMayBeAnyOrNone() throws IOException {
    for (String lineBreak : List.of("\r\n", "\r", "")) {
      assertSolid(27, read(IgesSolids.MANIFOLD_SOLID.text(MM).replace("\n", lineBreak)), "cube");
    }
  }

  @Test
  void subfiguresAreNamedAndPlaced() throws IOException {
    int definition = iges.piece(308, 0, "3Hpin", 1, iges.solidCube(1));
    iges.free(408, definition, 0, 0, 0);
    iges.raised(2, 408, definition, 3, 0, 0, 1);
    Model model = read(iges.text(10));
    assertEquals(List.of("pin x2"), Checks.contents(model));
    assertEquals(new Box(0, 0, 0, 40, 10, 30), model.whole().mesh().box());
  }

  @Test
  void anOpenSheetIsNoFaultButAnUnknownSurfaceIs() throws IOException {
    iges.cap(0, iges.circle(5, 0));
    Shape sheet = read(iges.text(MM)).whole();
    assertEquals(25 * Math.PI, MassProperties.of(sheet.mesh()).area(), 0.1);
    assertEquals(List.of(), sheet.faults());
    int face = iges.free(144, iges.piece(999, 1), 0, 0, 0);
    assertTrue(
        read(iges.text(MM))
            .whole()
            .faults()
            .getFirst()
            .startsWith("face D" + face + " is missing"));
  }

  @Test
  void badFilesSayWhatIsWrong() {
    String good = IgesSolids.VOID.text(MM);
    Function<String, String> failure =
        text -> assertThrows(AkinException.class, () -> read(text)).getMessage();
    assertEquals("the file is cut short", failure.apply(good.substring(0, good.length() - 200)));
    assertTrue(failure.apply("ISO-10303-21;").startsWith("not an IGES file"));
    assertEquals("the unit of length is unknown", failure.apply(IgesSolids.VOID.text(12)));
    int definition = iges.piece(308, 0, "1Ha", 1, 3);
    iges.free(408, definition, 0, 0, 0);
    iges.free(408, definition, 0, 0, 0);
    assertTrue(failure.apply(iges.text(MM)).contains("cyclic"));
  }
}
