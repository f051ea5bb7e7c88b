package org.akin.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.akin.api.Mesh;
import org.junit.jupiter.api.Test;

class PolygonsTest {
  @Property(tries = 100, seed = "1")
  void coversAStarInAnyPlaneAndKeepsItsWinding(@ForAll Random random) {
    int corners = 4 + random.nextInt(30);
    double[] radii = random.doubles(corners, 1, 9).toArray();
    var flat = new float[3 * (corners + 1)];
    double area = 0;
    for (int i = 0; i < corners; i++) {
      flat[3 * i] = (float) (radii[i] * Math.cos(Math.TAU * i / corners));
      flat[3 * i + 1] = (float) (radii[i] * Math.sin(Math.TAU * i / corners));
      area += radii[i] * radii[(i + 1) % corners] * Math.sin(Math.TAU / corners) / 2;
    }
    flat[flat.length - 1] = -3;
    float[] turned =
        new Mesh(flat, new int[0]).transformed(Transforms.randomRotation(random)).positions();
    int[] triangles = Polygons.triangulate(turned, IntStream.range(0, corners).toArray());
    assertEquals(area, MassProperties.of(new Mesh(turned, triangles)).area(), 1e-3);
    // Volume is measured from the first corner: a collapsed triangle puts that at the apex below.
    int[] pyramid =
        IntStream.concat(IntStream.of(corners, corners, corners), IntStream.of(triangles))
            .toArray();
    assertEquals(area, MassProperties.of(new Mesh(turned, pyramid)).signedVolume(), 1e-3);
  }

  @Test
  void leavesHolesOpen() {
    float[] points = {0, 0, 0, 4, 0, 0, 4, 4, 0, 0, 4, 0, 1, 1, 0, 3, 1, 0, 1, 3, 0};
    int[] triangles =
        Polygons.triangulate(points, new int[] {0, 1, 2, 3}, List.of(new int[] {4, 5, 6}));
    assertEquals(14, MassProperties.of(new Mesh(points, triangles)).area(), 1e-9);
  }
}
