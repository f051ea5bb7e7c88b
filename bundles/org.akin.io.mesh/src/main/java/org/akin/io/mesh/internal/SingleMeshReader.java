package org.akin.io.mesh.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.api.io.Model;
import org.akin.api.io.ModelReader;
import org.akin.api.io.Part;

/** A reader of a format that holds one mesh and no unit, and whose id is its file name ending. */
abstract class SingleMeshReader implements ModelReader {
  /** Returns the welded mesh in the file's own unit. */
  abstract Mesh parse(Input input, long fileSize) throws IOException;

  @Override
  public int version() {
    return 1;
  }

  @Override
  public Set<String> extensions() {
    return Set.of(id());
  }

  @Override
  public boolean hasUnits() {
    return false;
  }

  @Override
  public Model read(Path file, LengthUnit unit, Cancellation cancellation) throws IOException {
    try (InputStream stream = Files.newInputStream(file)) {
      Mesh mesh = parse(new Input(stream, cancellation), Files.size(file));
      Mesh scaled = mesh.transformed(Transform.scaling(unit.millimetres()));
      return Model.of(List.of(Part.of("", Shape.of(scaled))));
    }
  }
}
