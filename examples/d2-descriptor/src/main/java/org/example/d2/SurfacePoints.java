package org.example.d2;

import java.util.Arrays;
import java.util.Random;
import org.akin.api.AkinException;
import org.akin.api.Mesh;

/** Draws points evenly from the surface of a mesh. */
final class SurfacePoints {
  private final Mesh mesh;
  private final Random random;

  /** The area of each triangle and all those before it. */
  private final double[] areas;

  record Point(double x, double y, double z) {
    Point toward(Point other, double share) {
      return new Point(
          x + share * (other.x - x), y + share * (other.y - y), z + share * (other.z - z));
    }

    double distanceTo(Point other) {
      double dx = other.x - x;
      double dy = other.y - y;
      double dz = other.z - z;
      return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
  }

  SurfacePoints(Mesh mesh, Random random) {
    this.mesh = mesh;
    this.random = random;
    areas = new double[mesh.triangleCount()];
    double total = 0;
    for (int triangle = 0; triangle < areas.length; triangle++) {
      total += area(corner(triangle, 0), corner(triangle, 1), corner(triangle, 2));
      areas[triangle] = total;
    }
    if (total == 0) {
      throw new AkinException("the mesh has no area");
    }
  }

  Point next() {
    int found = Arrays.binarySearch(areas, random.nextDouble() * areas[areas.length - 1]);
    int triangle = found < 0 ? -found - 1 : found;
    Point onFarSide = corner(triangle, 1).toward(corner(triangle, 2), random.nextDouble());
    return corner(triangle, 0).toward(onFarSide, Math.sqrt(random.nextDouble()));
  }

  private Point corner(int triangle, int corner) {
    int at = 3 * mesh.indices()[3 * triangle + corner];
    return new Point(mesh.positions()[at], mesh.positions()[at + 1], mesh.positions()[at + 2]);
  }

  /** Uses Heron's formula. */
  private static double area(Point a, Point b, Point c) {
    double ab = a.distanceTo(b);
    double bc = b.distanceTo(c);
    double ca = c.distanceTo(a);
    double half = (ab + bc + ca) / 2;
    return Math.sqrt(Math.max(0, half * (half - ab) * (half - bc) * (half - ca)));
  }
}
