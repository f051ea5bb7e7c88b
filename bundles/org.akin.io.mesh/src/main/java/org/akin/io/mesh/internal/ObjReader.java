package org.akin.io.mesh.internal;

import java.io.IOException;
import org.akin.api.io.ModelReader;
import org.osgi.service.component.annotations.Component;

/** Reads the polygons of Wavefront OBJ. Materials, lines and points are ignored. */
@Component(service = ModelReader.class)
public final class ObjReader extends SingleMeshReader {
  @Override
  public String id() {
    return "obj";
  }

  @Override
  Surface parse(Input input, long fileSize) throws IOException {
    input.skipByteOrderMark();
    var mesh = new PolygonMesh();
    boolean hasObjects = false;
    while (input.word()) {
      if (input.is("v")) {
        mesh.vertex(input.numberOnLine(), input.numberOnLine(), input.numberOnLine());
      } else if (input.is("f")) {
        face(input, mesh);
      } else if (input.is("o") || (input.is("g") && !hasObjects)) {
        hasObjects |= input.is("o");
        mesh.name(input.restOfLine());
      } else if (input.is("surf")) {
        throw input.error("free-form surfaces are not read; export polygons or STEP");
      }
      input.skipLine();
    }
    return mesh.triangulate(input.cancellation());
  }

  /** Vertices count from 1, or back from the latest if the index is negative. */
  private static void face(Input input, PolygonMesh mesh) throws IOException {
    int corners = 0;
    for (; input.wordOnLine(); corners++) {
      long index = input.integer();
      mesh.corner(index < 0 ? mesh.vertexCount() + index : index - 1);
    }
    if (corners < 3 && !input.toLineEnd()) {
      throw Input.truncated();
    }
    mesh.endFace();
  }
}
