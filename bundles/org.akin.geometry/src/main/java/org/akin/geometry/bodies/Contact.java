package org.akin.geometry.bodies;

import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.geometry.Triangle;
import org.joml.Vector3d;

/**
 * Tells whether two closed shells touch, cross or lie one inside the other.
 *
 * <p>Each list of triangles is cut down to those in the other's box, and the longer is halved,
 * until single pairs are left for the separating axis test. It errs toward contact: when the effort
 * is used up, and for a gap of less than a few times the rounding of the coordinates.
 */
final class Contact {
  private static final int FEW_PAIRS = 16;
  private static final int STEPS_A_PAIR = 10;

  private final Effort effort;
  private final double gap;
  private final Triangle first;
  private final Triangle second;
  private final Vector3d axis = new Vector3d();
  private final Vector3d edge = new Vector3d();
  private final Vector3d other = new Vector3d();

  private Contact(Piece a, Piece b, Effort effort) {
    this.effort = effort;
    gap = Math.max(a.tolerance(), b.tolerance());
    first = new Triangle(a.mesh());
    second = new Triangle(b.mesh());
  }

  static boolean between(Piece a, Piece b, Effort effort) {
    if (!meet(a.box(), b.box(), Math.max(a.tolerance(), b.tolerance()))) {
      return false;
    }
    return !effort.spend((long) a.mesh().triangleCount() + b.mesh().triangleCount())
        || encloses(a.mesh(), b.mesh().positions())
        || encloses(b.mesh(), a.mesh().positions())
        || new Contact(a, b, effort).touch(Patch.of(a), Patch.of(b));
  }

  private static boolean meet(Box a, Box b, double gap) {
    return a.minX() <= b.maxX() + gap
        && b.minX() <= a.maxX() + gap
        && a.minY() <= b.maxY() + gap
        && b.minY() <= a.maxY() + gap
        && a.minZ() <= b.maxZ() + gap
        && b.minZ() <= a.maxZ() + gap;
  }

  /**
   * Counts the triangles above a point. Seen from above, the point is in a triangle if a ray along
   * x crosses one of its edges; neighbours agree on their shared edge, so none is counted twice.
   */
  private static boolean encloses(Mesh shell, float[] point) {
    var triangle = new Triangle(shell);
    var normal = new Vector3d();
    var offset = new Vector3d();
    boolean inside = false;
    for (int number = 0; number < shell.triangleCount(); number++) {
      triangle.at(number);
      if (crosses(triangle.corner(0), triangle.corner(1), point)
          ^ crosses(triangle.corner(1), triangle.corner(2), point)
          ^ crosses(triangle.corner(2), triangle.corner(0), point)) {
        triangle.corner(0).sub(point[0], point[1], point[2], offset);
        inside ^= triangle.normal(normal).dot(offset) * normal.z > 0;
      }
    }
    return inside;
  }

  private static boolean crosses(Vector3d a, Vector3d b, float[] point) {
    Vector3d low = a.y < b.y ? a : b;
    Vector3d high = a.y < b.y ? b : a;
    return low.y <= point[1]
        && point[1] < high.y
        && (high.x - low.x) * (point[1] - low.y) > (point[0] - low.x) * (high.y - low.y);
  }

  private boolean touch(Patch wholeA, Patch wholeB) {
    if (!effort.spend((long) wholeA.size() + wholeB.size())) {
      return true;
    }
    Patch a = wholeA.near(wholeB, gap);
    Patch b = wholeB.near(a, gap);
    if ((long) a.size() * b.size() <= FEW_PAIRS) {
      return !effort.spend((long) STEPS_A_PAIR * a.size() * b.size()) || anyPairTouches(a, b);
    }
    if (a.size() >= b.size()) {
      Patch[] halves = a.halves();
      return touch(halves[0], b) || touch(halves[1], b);
    }
    Patch[] halves = b.halves();
    return touch(a, halves[0]) || touch(a, halves[1]);
  }

  private boolean anyPairTouches(Patch a, Patch b) {
    for (int i : a.triangles()) {
      for (int j : b.triangles()) {
        first.at(i);
        second.at(j);
        if (!hasSeparatingAxis()) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean hasSeparatingAxis() {
    if (separates(first.normal(axis))
        || separates(second.normal(axis))
        || separates(first.centre(axis).sub(second.centre(other)))) {
      return true;
    }
    for (int i = 0; i < 3; i++) {
      if (separates(first.normal(axis).cross(side(first, i, edge)))
          || separates(second.normal(axis).cross(side(second, i, edge)))) {
        return true;
      }
      for (int j = 0; j < 3; j++) {
        if (separates(side(first, i, edge).cross(side(second, j, other), axis))) {
          return true;
        }
      }
    }
    return false;
  }

  private static Vector3d side(Triangle triangle, int i, Vector3d into) {
    return triangle.corner((i + 1) % 3).sub(triangle.corner(i), into);
  }

  private boolean separates(Vector3d direction) {
    double margin = gap * direction.length();
    return lowest(first, direction, 1) + lowest(second, direction, -1) > margin
        || lowest(first, direction, -1) + lowest(second, direction, 1) > margin;
  }

  private static double lowest(Triangle triangle, Vector3d direction, int sign) {
    return Math.min(
        sign * triangle.corner(0).dot(direction),
        Math.min(
            sign * triangle.corner(1).dot(direction), sign * triangle.corner(2).dot(direction)));
  }
}
