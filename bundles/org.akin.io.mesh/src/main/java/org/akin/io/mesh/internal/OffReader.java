package org.akin.io.mesh.internal;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.akin.api.AkinException;
import org.akin.api.io.ModelReader;
import org.osgi.service.component.annotations.Component;

/**
 * Reads Geomview's Object File Format as text, with one vertex or face on each line. Whatever
 * follows on the line, such as a colour or a normal, is ignored.
 */
@Component(service = ModelReader.class)
public final class OffReader extends SingleMeshReader {
  /** The keyword is optional, and ModelNet's files have the vertex count glued to it. */
  private static final Pattern FIRST_WORD =
      Pattern.compile("((?:ST)?C?N?OFF)?\\d*", Pattern.CASE_INSENSITIVE);

  @Override
  public String id() {
    return "off";
  }

  @Override
  Surface parse(Input input, long fileSize) throws IOException {
    input.skipByteOrderMark();
    Matcher first = FIRST_WORD.matcher(input.expectWord().text());
    if (!first.matches()) {
      throw new AkinException("not an OFF file in three dimensions");
    }
    input.unread(Math.max(first.end(1), 0));
    if (input.expectWord().is("binary")) {
      throw new AkinException("binary OFF is not read; save it as text");
    }
    long vertices = input.count();
    long faces = input.expectWord().count();
    var mesh = new PolygonMesh();
    for (long vertex = 0; vertex < vertices; vertex++) {
      input.skipLine();
      mesh.vertex(input.expectWord().number(), input.numberOnLine(), input.numberOnLine());
    }
    for (long face = 0; face < faces; face++) {
      input.skipLine();
      for (long left = input.expectWord().count(); left > 0; left--) {
        mesh.corner(input.expectWord().integer());
      }
      mesh.endFace();
    }
    return mesh.triangulate(input.cancellation());
  }
}
