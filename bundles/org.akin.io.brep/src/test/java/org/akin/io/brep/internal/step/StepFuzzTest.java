package org.akin.io.brep.internal.step;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.akin.io.brep.internal.Checks;

/** Damages good files. The system property {@code jqwik.tries.default} sets how many. */
class StepFuzzTest {
  private static final List<String> SEEDS =
      Stream.concat(
              Stream.of(StepSolids.values()).map(StepSolids::text),
              Collections.nCopies(10, assembly()).stream())
          .toList();

  private static String assembly() {
    var step = new StepText();
    step.units(step.converted("LENGTH", 25.4, StepText.MM), step.add(StepText.RADIAN));
    StepText.Item pin = step.product("\\X2\\00E4\\X0\\", step.can(step.cylinder(5)));
    StepText.Item pair = step.product("pair", step.mapped(pin, step.frame(20, 0, 0)));
    StepText.Item top = step.product("top", step.cube(0, 2));
    step.place(top, pair, 30, true);
    step.place(top, pin, 90, false);
    step.place(top, step.external("other", "no-such-part.stp"), 0, false);
    return step.text();
  }

  @Property(seed = "21", shrinking = ShrinkingMode.OFF)
  void aDamagedFileGivesAModelOrAClearError(@ForAll Random random) throws IOException {
    String seed = SEEDS.get(random.nextInt(SEEDS.size()));
    Checks.assertSurvives(new StepReader(), Checks.mutated(seed, random, false));
  }
}
