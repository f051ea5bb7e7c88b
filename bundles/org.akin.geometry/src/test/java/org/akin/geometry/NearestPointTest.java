package org.akin.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.akin.api.Mesh;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class NearestPointTest {
  @Property(tries = 30, seed = "1")
  void agreesWithTryingEveryTriangle(@ForAll long seed) {
    var random = new Random(seed);
    var positions = new float[9 * (1 + random.nextInt(200))];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = i % 9 < 3 ? random.nextFloat(10) : positions[i - 3] + random.nextFloat(-1, 1);
    }
    var soup = new Mesh(positions, IntStream.range(0, positions.length / 3).toArray());
    var nearest = new NearestPoint(new TriangleTree(soup));
    for (int i = 0; i < 20; i++) {
      var point = new Vector3d(random.doubles(3, -2, 12).toArray());
      assertEquals(slowDistance(soup, point), nearest.find(point), 1e-9);
      assertEquals(nearest.distance(), nearest.point(new Vector3d()).distance(point), 1e-9);
    }
  }

  private static double slowDistance(Mesh mesh, Vector3d point) {
    var triangle = new Triangle(mesh);
    var found = new Vector3d();
    double least = Double.MAX_VALUE;
    for (int t = 0; t < mesh.triangleCount(); t++) {
      triangle.at(t);
      Vector3d a = triangle.corner(0);
      Vector3d b = triangle.corner(1);
      Vector3d c = triangle.corner(2);
      Intersectiond.findClosestPointOnTriangle(
          a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, point.x, point.y, point.z, found);
      least = Math.min(least, found.distance(point));
    }
    return least;
  }

  @Test
  void honoursTheLimitAndTheFilter() {
    var nearest = new NearestPoint(new TriangleTree(Primitives.box(10, 10, 10)));
    var point = new Vector3d(5, 5, 1);
    assertFalse(nearest.find(point, 0.9));
    assertTrue(nearest.find(point, 1.1));
    assertTrue(nearest.find(point, 20, (triangle, _) -> triangle >= 2));
    assertEquals(5, nearest.distance(), 1e-12);
  }

  @Test
  void copesWithManyEqualTriangles() {
    int[] indices = IntStream.range(0, 30_000).map(i -> i % 3).toArray();
    var stack = new Mesh(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, indices);
    assertEquals(2, new NearestPoint(new TriangleTree(stack)).find(new Vector3d(0, 0, 2)), 1e-12);
  }
}
