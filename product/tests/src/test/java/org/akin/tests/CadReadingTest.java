package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Shape;
import org.akin.api.io.Model;
import org.akin.api.io.ModelLoader;
import org.akin.api.io.Part;
import org.akin.api.samples.SampleParts;
import org.akin.geometry.MassProperties;
import org.akin.geometry.bodies.Shells;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CadReadingTest {
  private static Model load(Path file) {
    return Product.service(ModelLoader.class).load(file, LengthUnit.MILLIMETRE, Cancellation.NONE);
  }

  private static void assertAgreesWithOpenCascade(Path set, String row) {
    String[] fields = row.split("\t", -1);
    Shape whole = load(set.resolve(fields[0])).whole();
    MassProperties mass = MassProperties.of(whole.mesh());
    double volume = Double.parseDouble(fields[2]);
    double area = Double.parseDouble(fields[3]);
    assertEquals(List.of(), whole.faults(), fields[0]);
    assertEquals(area, mass.area(), 0.01 * area, fields[0]);
    if (volume > 0) {
      assertTrue(Shells.areClosed(whole.mesh()), fields[0]);
      assertEquals(volume, mass.signedVolume(), 0.01 * volume, fields[0]);
    }
  }

  @Test
  void filesOfManyExportersAgreeWithOpenCascade() throws Exception {
    Path set = SharedData.set("cad-exports");
    String chosen =
        "(cax-if/(as1|dm1|io1|s1_pe)|units/|occt/|trimesh/|.*(V6 Tool|Regular Tool|MINI-y)).*";
    List<String> rows =
        Files.readAllLines(set.resolve("occt.tsv")).stream()
            .filter(row -> row.matches(chosen))
            .toList();
    assertTrue(rows.size() > 40);
    rows.forEach(row -> assertAgreesWithOpenCascade(set, row));
  }

  @Test
  void anAssemblyOfFilesHasAllItsParts() throws Exception {
    Model model = load(SharedData.set("cad-exports").resolve("cax-if/s1-c5-214/s1-c5-214.stp"));
    assertEquals(8, model.parts().size());
    assertEquals(11, model.parts().stream().mapToInt(Part::count).sum());
    assertEquals(12, model.references().size());
    assertEquals(List.of(), model.whole().faults());
  }

  @Test
  void theDemosAssemblyHoldsTheBushingOfItsLibrary(@TempDir Path folder) {
    Path library = Product.service(SampleParts.class).write(folder).library();
    Model assembly = load(library.resolve("projects/idler/idler-assembly.step"));
    assertEquals(
        List.of(
            "idler-base x1",
            "idler-axle x1",
            "idler-bushing x2",
            "idler-roller x1",
            "idler-foot x4"),
        assembly.parts().stream().map(part -> part.name() + " x" + part.count()).toList());
    assertEquals(List.of(), assembly.whole().faults());
    double exact = Math.PI * (75 * 2 + 24 * 10);
    for (Shape bushing :
        List.of(
            assembly.parts().get(2).shape(),
            load(library.resolve("projects/idler/idler-bushing.step")).whole(),
            load(library.resolve("bushings/flanged-bushing-10x12.stl")).whole())) {
      assertEquals(exact, MassProperties.of(bushing.mesh()).signedVolume(), 0.005 * exact);
    }
  }
}
