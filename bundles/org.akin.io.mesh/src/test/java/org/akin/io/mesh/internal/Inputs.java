package org.akin.io.mesh.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.akin.api.Mesh;
import org.akin.geometry.Primitives;

/** Small files of every format. Unless a name says otherwise, each holds {@link #BOX}. */
final class Inputs {
  static final Mesh BOX = Primitives.box(1, 2, 3);

  static final String OBJ =
      """
      # a box
      mtllib missing.mtl
      o box
      v 0 0 0
      v 1 0 0 1.0
      v 0 2 0 0.5 0.5 0.5
      v 1 2 0
      v 0 0 3# no space
      v 1 0 3
      v 0 2 3
      v 1 2 \\
        3
      vn 0 0 1
      f 1 3 4 2
      f 5/1 6/1 8/1 7/1
      f 1//1 2//1\\
       6//1 5//1
      f -6 -2 -1 -5
      f 1/1/1 5/1/1 7/1/1 3/1/1
      l 1 2
      f 2 4 8 6
      """;

  static final String OFF =
      "OFF\n# a box\n8 12 0\n" + vertices("%s %s %s\n") + triangles("3 %d %d %d 255 0 0\n");

  static final String ASCII_STL = asciiStl("box", BOX);

  static final String ASCII_PLY =
      plyHeader("ascii") + vertices("%s %s %s nan\n") + triangles("3 %d %d %d 7\n") + "2 0 1\n";

  static final String BOX_OBJECT =
      "<object id='1' name='Brücke' partnumber='P-7'><mesh><vertices>"
          + vertices("<vertex x='%s' y='%s' z='%s'/>")
          + "</vertices><triangles>"
          + triangles("<triangle v1='%d' v2='%d' v3='%d'/>")
          + "</triangles></mesh></object>";

  static final String FACE_SET =
      "IndexedFaceSet { coord Coordinate { point [ "
          + vertices("%s %s %s, ")
          + "] } coordIndex [ "
          + triangles("%d %d %d -1 ")
          + "] }";

  static final String BOX_DATA = "data:application/octet-stream;base64," + base64(gltfBuffer());

  private Inputs() {}

  static String asciiStl(String name, Mesh mesh) {
    float[] p = mesh.positions();
    var text = new StringBuilder("solid " + name + "\n");
    for (int i = 0; i < mesh.indices().length; i++) {
      int at = 3 * mesh.indices()[i];
      text.append(i % 3 == 0 ? " facet normal NaN NaN NaN\n  outer loop\n" : "");
      text.append("   vertex %s %s %s\n".formatted(p[at], p[at + 1], p[at + 2]));
      text.append(i % 3 == 2 ? "  endloop\n endfacet\n" : "");
    }
    return text + "endsolid " + name + "\n";
  }

  /** Returns binary STL whose header starts like text, with a colour in each record. */
  static byte[] binaryStl(int promisedTriangles) {
    ByteBuffer bytes = littleEndian(84 + 12 * 50).put("solid box".getBytes(UTF_8));
    bytes.position(80).putInt(promisedTriangles);
    for (int i = 0; i < 36; i++) {
      bytes.position(84 + 50 * (i / 3) + 12 * (1 + i % 3));
      for (int axis = 0; axis < 3; axis++) {
        bytes.putFloat(BOX.positions()[3 * BOX.indices()[i] + axis]);
      }
      bytes.putShort((short) 0x7C1F);
    }
    return bytes.array();
  }

  static byte[] binaryPly(ByteOrder order) {
    String format = order == ByteOrder.BIG_ENDIAN ? "binary_big_endian" : "binary_little_endian";
    byte[] header = plyHeader(format).getBytes(UTF_8);
    ByteBuffer bytes = ByteBuffer.allocate(header.length + 8 * 20 + 12 * 15 + 9).order(order);
    bytes.put(header);
    float[] p = BOX.positions();
    for (int at = 0; at < p.length; at += 3) {
      bytes.putFloat(p[at]).putDouble(p[at + 1]).putFloat(p[at + 2]).putFloat(Float.NaN);
    }
    int[] t = BOX.indices();
    for (int at = 0; at < t.length; at += 3) {
      bytes.put((byte) 3).putInt(t[at]).putInt(t[at + 1]).putInt(t[at + 2]).putShort((short) 7);
    }
    return bytes.put((byte) 2).putInt(0).putInt(1).array();
  }

  private static String plyHeader(String format) {
    return """
    ply
    format %s 1.0
    comment element of surprise
    element vertex 8
    property float x
    property double y
    property float32 z
    property float confidence
    element face 12
    property list uchar int vertex_indices
    property ushort flags
    element edge 1
    property list uchar uint ends
    end_header
    """
        .formatted(format);
  }

  static String model(String unit, String objects, String items) {
    return """
    <model unit='%s' xmlns='http://schemas.microsoft.com/3dmanufacturing/core/2015/02'
      xmlns:p='http://schemas.microsoft.com/3dmanufacturing/production/2015/06'>
    <resources>%s</resources><build>%s</build></model>
    """
        .formatted(unit, objects, items);
  }

  /** Returns a 3MF package of a root model and the one called {@code /3D/my part.model}. */
  static byte[] threeMf(byte[] root, String part) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      add(
          zip,
          "_rels/.rels",
          """
          <Relationships><Relationship Target='/3D/Root.model'
            Type='http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel'/></Relationships>
          """
              .getBytes(UTF_8));
      add(zip, "3D/root.model", root);
      add(zip, "3D/my%20part.model", part.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static void add(ZipOutputStream zip, String name, byte[] content) throws IOException {
    var entry = new ZipEntry(name);
    entry.setTime(0);
    zip.putNextEntry(entry);
    zip.write(content);
  }

  /** Returns glTF whose scene is the first of the nodes; mesh 0 is the box. */
  static String gltf(String uri, String nodes) {
    return """
    {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [%s],
     "meshes": [{"name": "box", "primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
     "images": [{"uri": "missing.png"}],
     "accessors": [{"bufferView": 0, "componentType": 5126, "count": 8, "type": "VEC3"},
       {"bufferView": 1, "componentType": 5123, "count": 36, "type": "SCALAR"}],
     "bufferViews": [{"buffer": 0, "byteLength": 96, "byteStride": 12},
       {"buffer": 0, "byteOffset": 96, "byteLength": 72}],
     "buffers": [{"byteLength": 168%s}]}
    """
        .formatted(nodes, uri.isEmpty() ? "" : ", \"uri\": \"" + uri + "\"");
  }

  static byte[] gltfBuffer() {
    ByteBuffer bytes = littleEndian(168);
    bytes.asFloatBuffer().put(BOX.positions());
    bytes.position(96);
    IntStream.of(BOX.indices()).forEach(index -> bytes.putShort((short) index));
    return bytes.array();
  }

  static byte[] glb(String nodes) {
    byte[] json = gltf("", nodes).getBytes(UTF_8);
    ByteBuffer bytes = littleEndian(28 + json.length + 168);
    bytes.put("glTF".getBytes(UTF_8)).putInt(2).putInt(bytes.capacity());
    bytes.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
    return bytes.putInt(168).put("BIN\0".getBytes(UTF_8)).put(gltfBuffer()).array();
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }

  private static ByteBuffer littleEndian(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static String vertices(String format) {
    float[] p = BOX.positions();
    return join(8, i -> format.formatted(p[3 * i], p[3 * i + 1], p[3 * i + 2]));
  }

  private static String triangles(String format) {
    int[] t = BOX.indices();
    return join(12, i -> format.formatted(t[3 * i], t[3 * i + 1], t[3 * i + 2]));
  }

  static String join(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
  }
}
