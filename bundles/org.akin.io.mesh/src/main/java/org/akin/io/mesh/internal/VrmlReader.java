package org.akin.io.mesh.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.io.Model;
import org.akin.api.io.ModelReader;
import org.osgi.service.component.annotations.Component;

/** Reads the geometry of VRML 2 (VRML 97), which is in metres. */
@Component(service = ModelReader.class)
public final class VrmlReader extends SceneReader {
  @Override
  public String id() {
    return "vrml";
  }

  @Override
  public Set<String> extensions() {
    return Set.of("wrl", "wrz", "vrml");
  }

  @Override
  public Model read(Path file, LengthUnit unit, Cancellation cancellation) throws IOException {
    return new VrmlScene(file, cancellation).model();
  }
}
