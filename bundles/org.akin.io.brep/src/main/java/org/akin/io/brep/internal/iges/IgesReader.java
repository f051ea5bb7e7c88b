package org.akin.io.brep.internal.iges;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.io.Model;
import org.akin.api.io.ModelReader;
import org.akin.io.brep.internal.assembly.Flattening;
import org.akin.io.brep.internal.assembly.Product;
import org.akin.io.brep.internal.tessellation.Tessellator;
import org.osgi.service.component.annotations.Component;

/** Reads the trimmed surfaces and solids of IGES files. Surfaces that meet are sewn into solids. */
@Component
public final class IgesReader implements ModelReader {
  @Override
  public String id() {
    return "iges";
  }

  @Override
  public int version() {
    return Tessellator.VERSION;
  }

  @Override
  public Set<String> extensions() {
    return Set.of("iges", "igs");
  }

  @Override
  public boolean hasUnits() {
    return true;
  }

  @Override
  public Model read(Path file, LengthUnit unit, Cancellation cancellation) throws IOException {
    Product root = new Structure(new IgesFile(Files.readAllBytes(file)), cancellation).root();
    return Flattening.model(List.of(root), List.of(), List.of());
  }
}
