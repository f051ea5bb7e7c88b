package org.akin.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds the point of a mesh that is nearest to a given one, and holds the answer until the next
 * question. Each thread needs its own.
 *
 * <p>The nearest point of a triangle is found by its Voronoi regions (Ericson, Real-Time Collision
 * Detection, 2005, section 5.1.5). A triangle without area may be passed over.
 */
public final class NearestPoint {
  /** Chooses the triangles that count. */
  @FunctionalInterface
  public interface Filter {
    /** Returns whether a triangle at this distance counts. */
    boolean accepts(int triangle, double distance);
  }

  private static final Filter ANY = (_, _) -> true;
  private static final int STACK = 2 * TriangleTree.DEEPEST_SPATIAL_SPLIT + 2;

  private final float[] corners;
  private final float[] boxes;
  private final int[] links;
  private final int[] order;
  private final int[] waiting = new int[STACK];
  private final double[] waitingSquares = new double[STACK];

  private int triangle;
  private double square;
  private double second;
  private double third;

  /** The weights of the second and third corner in the nearest point of the last triangle tried. */
  private double triedSecond;

  private double triedThird;

  /** Starts on a mesh's tree. */
  public NearestPoint(TriangleTree tree) {
    corners = tree.corners;
    boxes = tree.boxes;
    links = tree.links;
    order = tree.order;
  }

  /** Finds the nearest point, and returns its distance. Points in a row should lie close. */
  public double find(Vector3dc point) {
    find(point, Double.POSITIVE_INFINITY);
    return distance();
  }

  /** Finds the nearest point if it is nearer than a limit, and returns whether it is. */
  public boolean find(Vector3dc point, double limit) {
    return find(point, limit, ANY);
  }

  /** Finds the nearest point within a limit on the triangles that count, if there is one. */
  public boolean find(Vector3dc point, double limit, Filter filter) {
    double x = point.x();
    double y = point.y();
    double z = point.z();
    square = limit * limit;
    boolean found = offer(triangle, x, y, z, filter);
    int top = 0;
    waiting[top] = 0;
    waitingSquares[top++] = 0;
    while (top > 0) {
      int node = waiting[--top];
      double nodeSquare = waitingSquares[top];
      while (nodeSquare < square && links[2 * node + 1] == 0) {
        int left = node + 1;
        int right = links[2 * node];
        double leftSquare = boxSquare(left, x, y, z);
        double rightSquare = boxSquare(right, x, y, z);
        boolean leftFirst = leftSquare <= rightSquare;
        waiting[top] = leftFirst ? right : left;
        waitingSquares[top++] = leftFirst ? rightSquare : leftSquare;
        node = leftFirst ? left : right;
        nodeSquare = leftFirst ? leftSquare : rightSquare;
      }
      if (nodeSquare < square) {
        for (int i = links[2 * node]; i < links[2 * node] + links[2 * node + 1]; i++) {
          found |= offer(order[i], x, y, z, filter);
        }
      }
    }
    return found;
  }

  /** Finds the nearest point of one triangle, and returns its distance. */
  public double findOn(int onTriangle, Vector3dc point) {
    square = Double.POSITIVE_INFINITY;
    offer(onTriangle, point.x(), point.y(), point.z(), ANY);
    return distance();
  }

  /** Returns the triangle that was found. */
  public int triangle() {
    return triangle;
  }

  /** Returns the distance of the point that was found, or the limit if none was. */
  public double distance() {
    return Math.sqrt(square);
  }

  /** Returns the barycentric weight of corner 0, 1 or 2 in the point that was found. */
  public double weight(int corner) {
    return switch (corner) {
      case 0 -> 1 - second - third;
      case 1 -> second;
      default -> third;
    };
  }

  /** Writes the point that was found into a vector, and returns that. */
  public Vector3d point(Vector3d into) {
    int at = 9 * triangle;
    double first = 1 - second - third;
    return into.set(
        first * corners[at] + second * corners[at + 3] + third * corners[at + 6],
        first * corners[at + 1] + second * corners[at + 4] + third * corners[at + 7],
        first * corners[at + 2] + second * corners[at + 5] + third * corners[at + 8]);
  }

  private double boxSquare(int node, double x, double y, double z) {
    int at = 6 * node;
    double dx = twiceOutside(x, boxes[at], boxes[at + 3]);
    double dy = twiceOutside(y, boxes[at + 1], boxes[at + 4]);
    double dz = twiceOutside(z, boxes[at + 2], boxes[at + 5]);
    return (dx * dx + dy * dy + dz * dz) * 0.25;
  }

  /** Has no branch, since a processor cannot predict the side on which a point lies. */
  private static double twiceOutside(double value, double low, double high) {
    double below = low - value;
    double above = value - high;
    return (below + Math.abs(below)) + (above + Math.abs(above));
  }

  private boolean offer(int candidate, double x, double y, double z, Filter filter) {
    int at = 9 * candidate;
    double ax = corners[at];
    double ay = corners[at + 1];
    double az = corners[at + 2];
    double ux = corners[at + 3] - ax;
    double uy = corners[at + 4] - ay;
    double uz = corners[at + 5] - az;
    double vx = corners[at + 6] - ax;
    double vy = corners[at + 7] - ay;
    double vz = corners[at + 8] - az;
    double px = x - ax;
    double py = y - ay;
    double pz = z - az;
    double nx = uy * vz - uz * vy;
    double ny = uz * vx - ux * vz;
    double nz = ux * vy - uy * vx;
    double height = nx * px + ny * py + nz * pz;
    if (height * height >= square * (nx * nx + ny * ny + nz * nz)) {
      return false;
    }
    locate(
        ux * px + uy * py + uz * pz,
        vx * px + vy * py + vz * pz,
        ux * ux + uy * uy + uz * uz,
        ux * vx + uy * vy + uz * vz,
        vx * vx + vy * vy + vz * vz);
    double dx = px - triedSecond * ux - triedThird * vx;
    double dy = py - triedSecond * uy - triedThird * vy;
    double dz = pz - triedSecond * uz - triedThird * vz;
    double tried = dx * dx + dy * dy + dz * dz;
    if (tried < square && filter.accepts(candidate, Math.sqrt(tried))) {
      triangle = candidate;
      square = tried;
      second = triedSecond;
      third = triedThird;
      return true;
    }
    return false;
  }

  /** Takes the dot products of the sides u and v and the point p, all from the first corner. */
  private void locate(double up, double vp, double uu, double uv, double vv) {
    double upB = up - uu;
    double vpB = vp - uv;
    double upC = up - uv;
    double vpC = vp - vv;
    double weightA = upB * vpC - upC * vpB;
    double weightB = upC * vp - up * vpC;
    double weightC = up * vpB - upB * vp;
    if (up <= 0 && vp <= 0) {
      tried(0, 0);
    } else if (upB >= 0 && vpB <= upB) {
      tried(1, 0);
    } else if (vpC >= 0 && upC <= vpC) {
      tried(0, 1);
    } else if (weightC <= 0 && up >= 0 && upB <= 0) {
      tried(up / uu, 0);
    } else if (weightB <= 0 && vp >= 0 && vpC <= 0) {
      tried(0, vp / vv);
    } else if (weightA <= 0 && vpB >= upB && upC >= vpC) {
      double along = (vpB - upB) / (vpB - upB + upC - vpC);
      tried(1 - along, along);
    } else {
      // Rounding can make a sliver's weight negative; the point must stay on the triangle.
      double sum = Math.abs(weightA) + Math.abs(weightB) + Math.abs(weightC);
      tried(Math.abs(weightB) / sum, Math.abs(weightC) / sum);
    }
  }

  private void tried(double secondWeight, double thirdWeight) {
    triedSecond = secondWeight;
    triedThird = thirdWeight;
  }
}
