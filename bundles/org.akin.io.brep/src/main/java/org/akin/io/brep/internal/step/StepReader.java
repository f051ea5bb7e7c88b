package org.akin.io.brep.internal.step;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.io.Model;
import org.akin.api.io.ModelReader;
import org.akin.io.brep.internal.tessellation.Tessellator;
import org.osgi.service.component.annotations.Component;

/** Reads STEP files of AP203, AP214 and AP242, plain or compressed, with their assemblies. */
@Component
public final class StepReader implements ModelReader {
  @Override
  public String id() {
    return "step";
  }

  @Override
  public int version() {
    return Tessellator.VERSION;
  }

  @Override
  public Set<String> extensions() {
    return Set.of("step", "stp", "stpz", "p21");
  }

  @Override
  public boolean hasUnits() {
    return true;
  }

  @Override
  public Model read(Path file, LengthUnit unit, Cancellation cancellation) throws IOException {
    return new StepFiles(cancellation).model(file);
  }
}
