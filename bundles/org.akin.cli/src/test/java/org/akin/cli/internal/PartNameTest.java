package org.akin.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.io.Model;
import org.akin.api.io.Part;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartNameTest {
  @TempDir Path folder;

  private static Part part(String name, float width) {
    return Part.of(
        name, Shape.of(new Mesh(new float[] {0, 0, 0, width, 0, 0, 0, 1, 0}, new int[] {0, 1, 2})));
  }

  @Test
  void aHashBelongsToTheFileIfSuchAFileIsThere() throws Exception {
    Path screw = Files.createFile(folder.resolve("screw #10.step"));
    assertEquals(new PartName(screw, ""), PartName.parse(screw.toString()));
    assertEquals(new PartName(screw, "nut #2"), PartName.parse(screw + "#nut #2"));
  }

  @Test
  void partsOfOneNameArePickedByPlace() {
    Model model = Model.of(List.of(part("body", 1), part("body", 2), part("lid", 3)));
    assertEquals(3, new PartName(folder, "lid").in(model).mesh().box().sizeX());
    assertEquals(2, new PartName(folder, "2").in(model).mesh().box().sizeX());
    assertThrows(AkinException.class, () -> new PartName(folder, "body").in(model));
    assertThrows(AkinException.class, () -> new PartName(folder, "4").in(model));
  }
}
