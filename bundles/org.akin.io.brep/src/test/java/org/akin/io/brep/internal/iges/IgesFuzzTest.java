package org.akin.io.brep.internal.iges;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.akin.io.brep.internal.Checks;

/** Damages good files. The system property {@code jqwik.tries.default} sets how many. */
class IgesFuzzTest {
  private static final List<String> SEEDS =
      Stream.concat(
              Stream.of(IgesSolids.values()).map(solid -> solid.text(2)), Stream.of(assembly()))
          .toList();

  private static String assembly() {
    var iges = new IgesText();
    int pin = iges.piece(308, 0, "3Hpin", 1, iges.piece(402, 1, iges.solidCube(1)));
    iges.raised(2, 408, iges.piece(308, 1, "4Hpair", 1, iges.piece(408, pin, 3, 0, 0, 2)), 0, 0, 0);
    iges.free(184, 1, iges.solidCube(2), 0);
    return iges.text(1);
  }

  @Property(seed = "53", shrinking = ShrinkingMode.OFF)
  void aDamagedFileGivesAModelOrAClearError(@ForAll Random random) throws IOException {
    String seed = SEEDS.get(random.nextInt(SEEDS.size()));
    Checks.assertSurvives(new IgesReader(), Checks.mutated(seed, random, random.nextInt(8) > 0));
  }
}
