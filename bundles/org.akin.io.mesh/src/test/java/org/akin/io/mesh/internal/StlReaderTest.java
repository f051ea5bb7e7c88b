package org.akin.io.mesh.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.akin.api.Box;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.api.io.Model;
import org.akin.api.io.ModelReader;
import org.akin.geometry.MassProperties;
import org.akin.geometry.Primitives;
import org.junit.jupiter.api.Test;

class StlReaderTest extends ReaderTest {
  @Override
  ModelReader reader() {
    return new StlReader();
  }

  @Test
  void readsBinaryWhateverItsCountSays() throws IOException {
    for (int count : new int[] {12, 0, 5, 99}) {
      assertBox(1, read(Inputs.binaryStl(count)));
    }
  }

  @Test
  void ignoresBytesAfterTheLastRecord() throws IOException {
    assertBox(1, read(Arrays.copyOf(Inputs.binaryStl(12), 84 + 600 + 77)));
  }

  @Test
  void readsTextAsExportersWriteIt() throws IOException {
    String text = Inputs.ASCII_STL;
    for (String variant : variants(text)) {
      assertBox(1, read(variant));
    }
    assertBox(1, read(text.toUpperCase(Locale.ROOT)));
    assertBox(1, read(text.replace("endsolid", "end solid").replace("endloop", "end loop")));
    assertBox(1, read(text.replace('.', ',')));
    assertBox(1, read(text.replace('\n', ' ')));
    assertBox(1, read(text.replace("endsolid box", "")));
    assertBox(1, read(text.replace("box", "vertex loop #2 支架")));
  }

  @Test
  void namesTheBodiesAfterTheirSolids() throws IOException {
    Mesh pin = Primitives.cylinder(1, 5, 12).transformed(Transform.translation(10, 0, 0));
    Mesh second = Inputs.BOX.transformed(Transform.translation(20, 0, 0));
    Model plate =
        read(Inputs.ASCII_STL + Inputs.asciiStl("pin", pin) + Inputs.asciiStl("again", second));
    assertEquals(List.of("box x2", "pin x1"), parts(plate));
    assertBounds(new Box(0, -1, 0, 21, 2, 5), plate);
    Model nameless = read(Inputs.asciiStl("plate", Mesh.join(List.of(pin, second))));
    assertEquals(List.of("body 1 x1", "body 2 x1"), parts(nameless));
  }

  @Test
  void readsWordsAcrossTheEndOfTheBuffer() throws IOException {
    Mesh ball = Primitives.sphere(7, 64);
    Mesh read = read(Inputs.asciiStl("ball", ball)).whole().mesh();
    assertEquals(ball.vertexCount(), read.vertexCount());
    assertEquals(MassProperties.of(ball).volume(), MassProperties.of(read).volume(), 1e-6);
  }

  @Test
  void appliesTheUnitAndStopsWhenCancelled() throws IOException {
    Path file = Files.write(folder.resolve("box.stl"), Inputs.binaryStl(12));
    assertBox(25.4, reader().read(file, LengthUnit.INCH, Cancellation.NONE));
    assertThrows(
        CancellationException.class, () -> reader().read(file, LengthUnit.INCH, () -> true));
  }

  @Test
  void neverTakesACutFileForAWholeOne() throws IOException {
    assertRefused("truncated", () -> read(Arrays.copyOf(Inputs.binaryStl(12), 400)));
    assertRefused("4000000000", () -> read(Inputs.binaryStl((int) 4_000_000_000L)));
    Model cutAtRecord = read(Arrays.copyOf(Inputs.binaryStl(12), 84 + 7 * 50));
    assertTrue(cutAtRecord.whole().faults().getFirst().contains("truncated"));
    String text = Inputs.ASCII_STL;
    for (int length = text.indexOf("vertex"); length < text.lastIndexOf("endloop"); length += 7) {
      String cut = text.substring(0, length);
      assertRefused("truncated", () -> read(cut));
    }
  }

  @Test
  void refusesCoordinatesThatAreNotNumbers() {
    assertRefused("line 4", () -> read(Inputs.ASCII_STL.replaceFirst("vertex 0.0", "vertex nan")));
    byte[] binary = Inputs.binaryStl(12);
    ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN).putFloat(96, Float.NaN);
    assertRefused("not a finite number", () -> read(binary));
  }
}
