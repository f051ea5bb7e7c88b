package org.akin.io.mesh.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.StringJoiner;
import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.akin.api.io.ModelReader;
import org.akin.geometry.Weld;
import org.akin.geometry.bodies.Shells;
import org.akin.io.Limit;
import org.osgi.service.component.annotations.Component;

/**
 * Reads binary and ASCII STL. Stored normals and colours are ignored.
 *
 * <p>Binary files often start with {@code solid} as text files do, so the two are told apart by the
 * bytes after the header: a triangle count below 2^27 has a last byte that no text holds.
 */
@Component(service = ModelReader.class)
public final class StlReader extends SingleMeshReader {
  private static final int COUNT_OFFSET = 80;
  private static final int HEADER_BYTES = 84;
  private static final int RECORD_BYTES = 50;
  private static final int NORMAL_BYTES = 12;

  @Override
  public String id() {
    return "stl";
  }

  @Override
  Surface parse(Input input, long fileSize) throws IOException {
    return isBinary(input, fileSize) ? binary(input, fileSize) : ascii(input);
  }

  private static boolean isBinary(Input input, long fileSize) throws IOException {
    int length = (int) Math.min(fileSize, HEADER_BYTES + RECORD_BYTES);
    int at = input.take(length);
    input.unread(0);
    for (int i = COUNT_OFFSET; i < length; i++) {
      if (Byte.toUnsignedInt(input.binary().get(at + i)) < '\t') {
        return true;
      }
    }
    return false;
  }

  private static Surface binary(Input input, long fileSize) throws IOException {
    ByteBuffer bytes = input.binary();
    long promised = Integer.toUnsignedLong(bytes.getInt(input.take(HEADER_BYTES) + COUNT_OFFSET));
    int count = Limit.TRIANGLES.check(triangleCount(promised, fileSize - HEADER_BYTES));
    var weld = new Weld(count / 2);
    var indices = new int[3 * count];
    for (int corner = 0; corner < indices.length; ) {
      int at = input.take(RECORD_BYTES) + NORMAL_BYTES;
      for (int i = 0; i < 3; i++, at += 3 * Float.BYTES) {
        indices[corner++] =
            weld.vertex(bytes.getFloat(at), bytes.getFloat(at + 4), bytes.getFloat(at + 8));
      }
    }
    var surface = Surface.of(PolygonMesh.checked(() -> new Mesh(weld.positions(), indices)));
    return promised > count && !Shells.areClosed(surface.mesh())
        ? surface.withFaults(List.of("the file may be truncated: " + shortfall(promised, count)))
        : surface;
  }

  /** Whole records outrank the header's count, which some exporters never fill in. */
  private static long triangleCount(long promised, long bodyBytes) {
    long records = bodyBytes / RECORD_BYTES;
    boolean whole = bodyBytes % RECORD_BYTES == 0;
    if (promised > records && (!whole || promised > Limit.TRIANGLES.most())) {
      throw new AkinException("the file is truncated: " + shortfall(promised, records));
    }
    return whole || promised == 0 ? records : promised;
  }

  private static String shortfall(long promised, long held) {
    return "its header promises " + promised + " triangles, and it holds " + held;
  }

  /** Some exporters leave out the last keyword; a closed mesh shows that nothing else is lost. */
  private static Surface ascii(Input input) throws IOException {
    input.skipByteOrderMark();
    if (!input.word() || !input.text().regionMatches(true, 0, "solid", 0, "solid".length())) {
      throw new AkinException("not an STL file, or a truncated one");
    }
    var mesh = new PolygonMesh();
    mesh.name(name(input));
    boolean ended = false;
    while (input.word()) {
      if (input.is("loop")) {
        loop(input, mesh);
        ended = false;
      } else if (input.is("solid") || input.is("endsolid")) {
        mesh.name(name(input));
        ended = true;
      } else if (input.is("vertex")) {
        throw input.unexpected("'outer loop'");
      }
    }
    Surface surface = mesh.triangulate(input.cancellation());
    if (!ended && !Shells.areClosed(surface.mesh())) {
      throw Input.truncated();
    }
    return surface;
  }

  /** The name fills its line, unless the whole file does. */
  private static String name(Input input) throws IOException {
    var name = new StringJoiner(" ");
    while (input.wordOnLine() && !input.is("facet")) {
      name.add(input.text());
    }
    return name.toString();
  }

  private static void loop(Input input, PolygonMesh mesh) throws IOException {
    int corners = 0;
    for (; input.expectWord().is("vertex"); corners++) {
      mesh.corner(mesh.vertexCount());
      mesh.vertex(
          input.expectWord().number(), input.expectWord().number(), input.expectWord().number());
    }
    if (corners < 3
        || !(input.is("endloop") || (input.is("end") && input.expectWord().is("loop")))) {
      throw input.unexpected(corners < 3 ? "'vertex'" : "'endloop'");
    }
    mesh.endFace();
  }
}
