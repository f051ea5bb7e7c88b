package org.akin.samples.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.akin.samples.internal.StepFile.Product;
import org.akin.samples.internal.StepFile.Use;
import org.akin.samples.internal.StepSolid.Hole;

/**
 * A conveyor's idler roller in STEP: an assembly, and its parts in files of their own. Its bushing
 * is the one that the {@link Catalogue} has as an STL file.
 */
final class IdlerRoller {
  private static final List<Hole> FEET =
      List.of(
          new Hole(-37, -22, 5.5),
          new Hole(37, -22, 5.5),
          new Hole(37, 22, 5.5),
          new Hole(-37, 22, 5.5));

  private IdlerRoller() {}

  /** Returns the content of each file, by its name. */
  static Map<String, byte[]> files() {
    Map<String, byte[]> files = new LinkedHashMap<>();
    List<Function<StepFile, Product>> parts =
        List.of(IdlerRoller::base, IdlerRoller::axle, IdlerRoller::roller, IdlerRoller::bushing);
    for (Function<StepFile, Product> part : parts) {
      var file = new StepFile();
      files.put(part.apply(file).name() + ".step", file.encode());
    }
    files.put("idler-assembly.step", assembly());
    return files;
  }

  private static byte[] assembly() {
    var file = new StepFile();
    Product bushing = bushing(file);
    Product foot = foot(file);
    List<Use> uses = new ArrayList<>();
    uses.add(new Use(base(file), 0, 0, 0, false));
    uses.add(new Use(axle(file), 0, 0, 0, false));
    uses.add(new Use(bushing, 0, 0, 5, false));
    uses.add(new Use(roller(file), 0, 0, 7, false));
    uses.add(new Use(bushing, 0, 0, 49, true));
    FEET.forEach(hole -> uses.add(new Use(foot, hole.x(), hole.y(), -8, true)));
    file.assembly("idler-assembly", "AK-2000", uses);
    return file.encode();
  }

  private static Product base(StepFile file) {
    List<Hole> holes = new ArrayList<>(FEET);
    holes.add(new Hole(0, 0, 8));
    return file.part("idler-base", "AK-2001", StepSolid.plate(file, 90, 60, 8, holes));
  }

  private static Product axle(StepFile file) {
    double[] profile = {
      0, -8, 7, -8, 8, -7.5, 8, 0, 18, 0, 18, 5, 10, 5, 10, 51, 8.5, 51, 8.5, 52.2, 10, 52.2, 10,
      55, 8, 56, 0, 56
    };
    return file.part("idler-axle", "AK-2002", StepSolid.turned(file, profile));
  }

  private static Product roller(StepFile file) {
    double[] profile = {14, 0, 50, 0, 50, 2, 40, 6, 40, 34, 50, 38, 50, 40, 14, 40};
    return file.part("idler-roller", "AK-2003", StepSolid.turned(file, profile));
  }

  private static Product bushing(StepFile file) {
    double[] profile = {10, 0, 20, 0, 20, 2, 14, 2, 14, 12, 10, 12};
    return file.part("idler-bushing", "AK-2004", StepSolid.turned(file, profile));
  }

  private static Product foot(StepFile file) {
    double[] profile = {5.5, 0, 14, 0, 11, 9, 5.5, 9};
    return file.part("idler-foot", "AK-2005", StepSolid.turned(file, profile));
  }
}
