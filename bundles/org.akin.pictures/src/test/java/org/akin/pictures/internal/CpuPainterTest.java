package org.akin.pictures.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.api.picture.Colouring;
import org.akin.api.picture.Painter;
import org.akin.api.picture.Picture;
import org.akin.api.picture.Scene;
import org.akin.api.stage.Camera;
import org.junit.jupiter.api.Test;

class CpuPainterTest {
  private static final float[] CORNERS = {0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 2, 0};
  private static final Mesh SQUARE = new Mesh(CORNERS, new int[] {0, 1, 2, 0, 2, 3});

  private final Painter painter = new CpuPainter();

  private static Scene above(Mesh mesh) {
    return Scene.of(mesh).from(new Camera(Transform.IDENTITY));
  }

  private static int pixel(Picture picture, int x, int y) {
    return picture.pixels()[y * picture.width() + x];
  }

  @Test
  void fitsAMeshOfAnySizeAndPlaceOnATransparentGround() {
    Transform away = Transform.scaling(500).then(Transform.translation(7000, -9000, 300));
    Picture picture = painter.paint(above(SQUARE.transformed(away)), 200, 100);
    double covered = Arrays.stream(picture.pixels()).map(pixel -> pixel >>> 24).sum() / 255.0;
    assertEquals(94 * 94, covered, 70);
    assertEquals(0, pixel(picture, 50, 50));
    assertEquals(255, pixel(picture, 55, 50) >>> 24);
  }

  @Test
  void drawsAnEdgeAtAStepButNotInsideAPlaneFace() {
    Mesh raised = SQUARE.transformed(Transform.translation(1, 0, 1));
    Scene scene = above(Mesh.join(List.of(SQUARE, raised))).framed(new Scene.Frame(1, 1, 0.5));
    Picture picture = painter.paint(scene, 40, 40);
    assertEquals(pixel(picture, 2, 10), pixel(picture, 10, 29));
    assertTrue((pixel(picture, 20, 10) & 0xFF) < (pixel(picture, 2, 10) & 0xFF) - 30);
  }

  @Test
  void showsTheNearerSurfaceWhicheverWayItWinds() {
    Mesh reversed = new Mesh(CORNERS, new int[] {0, 2, 1, 0, 3, 2});
    Mesh both = Mesh.join(List.of(reversed.transformed(Transform.translation(0, 0, 1)), SQUARE));
    var colours = new Colouring.ByTriangle(triangle -> triangle < 2 ? 0xFF0000 : 0x0000FF);
    int middle = pixel(painter.paint(above(both).coloured(colours), 32, 32), 16, 16);
    assertTrue(((middle >> 16) & 0xFF) > 200 && (middle & 0xFF) < 20);
  }

  @Test
  void blendsVertexColoursWithYUp() {
    var colours = new Colouring.ByVertex(vertex -> vertex >= 2 ? 0x0000FF : 0);
    Picture picture = painter.paint(above(SQUARE).coloured(colours), 64, 64);
    assertTrue((pixel(picture, 20, 5) & 0xFF) > 200);
    assertEquals(135, pixel(picture, 20, 32) & 0xFF, 15);
    assertTrue((pixel(picture, 20, 58) & 0xFF) < 35);
  }

  @Test
  void drawsNothingForAMeshWithoutArea() {
    Mesh point = new Mesh(new float[3], new int[3]);
    assertArrayEquals(new int[64], painter.paint(Scene.of(point), 8, 8).pixels());
  }

  @Test
  void cutsALongCaptionAndSurvivesUnknownLetters() {
    Picture line = Lettering.line("Träger 支架 ".repeat(500), 0, 120);
    assertEquals(110, line.width(), 10);
    assertArrayEquals(Lettering.line("?", 0, 50).pixels(), Lettering.line("支", 0, 50).pixels());
  }

  @Test
  void writesASheetAsAPngThatReadsBack() throws Exception {
    var tile = new Painter.Tile(painter.paint(Scene.of(SQUARE), 80, 60), List.of("plate"));
    Picture sheet = painter.sheet("Hits", List.of(tile, tile, tile), 2);
    var image = ImageIO.read(new ByteArrayInputStream(painter.png(sheet)));
    assertEquals(220, image.getWidth());
    assertArrayEquals(sheet.pixels(), image.getRGB(0, 0, 220, image.getHeight(), null, 0, 220));
  }
}
