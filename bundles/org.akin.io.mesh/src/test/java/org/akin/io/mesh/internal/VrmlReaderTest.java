package org.akin.io.mesh.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.api.io.Model;
import org.akin.api.io.ModelReader;
import org.akin.geometry.MassProperties;
import org.akin.geometry.bodies.Shells;
import org.junit.jupiter.api.Test;

class VrmlReaderTest extends ReaderTest {
  @Override
  ModelReader reader() {
    return new VrmlReader();
  }

  private static final String HEADER = "#VRML V2.0 utf8\n";
  private static final String SHAPE = "Shape { geometry " + Inputs.FACE_SET + " }\n";

  private static String shape(String geometry) {
    return HEADER + "Shape { geometry " + geometry + " }";
  }

  private double cubicMetres(String geometry) throws IOException {
    Mesh mesh = read(shape(geometry)).whole().mesh();
    assertTrue(Shells.areClosed(mesh), geometry);
    return MassProperties.of(mesh).signedVolume() / 1e9;
  }

  @Test
  void readsFaceSetsInMetresPastOtherNodes() throws IOException {
    String others =
        """
        WorldInfo { title "a \\" } # [
        b" }
        DEF S Script { eventIn SFBool on field SFNode n NULL url [ "javascript: f() {}" ] }
        ROUTE S.on TO S.on
        PixelTexture { image 1 1 3 0xFF00FF }
        """;
    assertBox(1000, read(HEADER + others + SHAPE));
    assertBox(1000, read("\uFEFF" + (HEADER + SHAPE).replace("\n", "\r\n")));
    var packed = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(packed)) {
      gzip.write((HEADER + SHAPE).getBytes(UTF_8));
    }
    assertBox(1000, read(packed.toByteArray()));
  }

  @Test
  void buildsClosedSolidsWoundOutward() throws IOException {
    assertEquals(6, cubicMetres("Box { size 1 2 3 }"), 1e-6);
    assertEquals(4 * Math.PI / 3, cubicMetres("Sphere {}"), 0.01);
    assertEquals(3 * Math.PI, cubicMetres("Cylinder { height 3 }"), 0.01);
    assertEquals(8 * Math.PI / 3, cubicMetres("Cone { bottomRadius 2 }"), 0.01);
    assertEquals(4, cubicMetres("Extrusion {}"), 1e-6);
    assertEquals(20, cubicMetres("Extrusion { spine [0 0 0, 3 0 4] }"), 1e-5);
    assertEquals(28.0 / 3, cubicMetres("Extrusion { scale [1 1, 2 2] }"), 1e-5);
    String ring = "spine [9 0 0, 0 9 0, -9 0 0, 0 -9 0, 9 0 0] beginCap FALSE endCap FALSE";
    assertEquals(2 * 2 * (100 - 64), cubicMetres("Extrusion { " + ring + " }"), 1e-4);
    assertEquals(
        -6, cubicMetres(Inputs.FACE_SET.replace("coordIndex", "ccw FALSE coordIndex")), 1e-6);
  }

  @Test
  void readsAnElevationGrid() throws IOException {
    Model grid =
        read(shape("ElevationGrid { xDimension 3 zDimension 2 xSpacing 2 height [0 0 1 0 0 0] }"));
    assertBounds(new Box(0, 0, 0, 4000, 1000, 1000), grid);
    assertEquals(4, grid.triangleCount());
  }

  @Test
  void placesReusedNodesAndPrototypes() throws IOException {
    Model model =
        read(
            HEADER
                + "PROTO At [ field SFVec3f x 0 9 0 field MFNode c [] ] {"
                + " Transform { translation IS x children IS c } }\n"
                + ("DEF B " + SHAPE)
                + "At { c USE B }\n"
                + "At { x 9 0 0 c Transform { center 1 0 0 rotation 0 0 1 3.14159265 children USE B } }\n"
                + "Switch { choice Shape { geometry Sphere {} } }");
    assertEquals(List.of("body 1 x3"), parts(model));
    assertBounds(new Box(0, -2000, 0, 11_000, 11_000, 3000), model);
  }

  @Test
  void readsInlinedFilesAndNamesMissingOnes() throws IOException {
    Path part = Files.writeString(folder.resolve("part.wrl"), HEADER + SHAPE);
    Model model = read(HEADER + "Inline { url \"part.wrl\" } Inline { url \"gone.wrl\" }");
    assertEquals(12, model.triangleCount());
    assertEquals(List.of("gone.wrl is missing"), model.faults());
    assertEquals(List.of(part, folder.resolve("gone.wrl")), model.references());
  }

  @Test
  void refusesBadFiles() {
    assertRefused("not a VRML 2", () -> read("#VRML V1.0 ascii\nSeparator {}"));
    assertRefused("cyclic", () -> read(HEADER + "Inline { url \"model\" }"));
    assertRefused("line 2", () -> read(HEADER + "DEF G Group { children USE G }"));
    assertRefused("nesting", () -> read(HEADER + "Group { children ".repeat(5000)));
    assertRefused("truncated", () -> read(HEADER + SHAPE.substring(0, 90)));
    assertRefused("out of range", () -> read(HEADER + SHAPE.replace("0 2 1 -1", "0 2 8 -1")));
    String doubling = Inputs.join(40, _ -> "DEF G Group { children [ USE G USE G ] }");
    assertRefused("placements", () -> read(HEADER + "DEF G Group {}" + doubling));
  }
}
