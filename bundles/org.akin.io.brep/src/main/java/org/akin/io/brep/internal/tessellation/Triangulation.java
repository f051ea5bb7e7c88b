package org.akin.io.brep.internal.tessellation;

import java.util.Arrays;
import java.util.List;
import org.akin.api.AkinException;
import org.akin.io.brep.internal.geometry.Uv;

/**
 * A triangulation of a plane region that takes further points, and keeps itself constrained
 * Delaunay by Lawson's flips.
 *
 * <p>Side {@code s} belongs to triangle {@code s / 3} and runs from {@code origin(s)} to the origin
 * of {@code next(s)}. A side without a twin is on the boundary and never changes.
 */
final class Triangulation {
  static final int NONE = -1;

  /** Points this nearly on one circle are left as they are, so that rounding decides nothing. */
  private static final double TIE = 1e-7;

  private static final int INDEX_BITS = 21;
  private static final int LONGEST_WALK = 200;

  private final Uv scale;
  private double[] points;
  private int pointCount;
  private int[] origins;
  private int[] twins;
  private int sideCount;
  private int[] pending = new int[16];

  /** Past this the triangles stay valid, but are no longer improved. */
  private long flipsLeft = 30_000_000;

  /**
   * Takes counter-clockwise triangles.
   *
   * @param scale the factors of u and v that give the measure in which triangles should be round
   */
  Triangulation(List<Uv> vertices, int[] triangles, Uv scale) {
    this.scale = scale;
    points = new double[2 * vertices.size() + 2];
    vertices.forEach(this::addPoint);
    if (triangles.length >= 1 << INDEX_BITS || vertices.size() >= 1 << INDEX_BITS) {
      throw new AkinException("its boundary is too intricate");
    }
    origins = triangles;
    sideCount = triangles.length;
    twins = new int[sideCount];
    Arrays.fill(twins, NONE);
    var keys = new long[sideCount];
    for (int side = 0; side < sideCount; side++) {
      long low = Math.min(origin(side), origin(next(side)));
      long high = Math.max(origin(side), origin(next(side)));
      keys[side] = (low << INDEX_BITS | high) << INDEX_BITS | side;
    }
    Arrays.sort(keys);
    for (int i = 1; i < sideCount; i++) {
      int one = (int) (keys[i - 1] & ((1 << INDEX_BITS) - 1));
      int two = (int) (keys[i] & ((1 << INDEX_BITS) - 1));
      if (keys[i] >>> INDEX_BITS == keys[i - 1] >>> INDEX_BITS
          && origin(one) != origin(two)
          && twins[one] == NONE) {
        link(one, two);
      }
    }
    for (int side = 0; side < sideCount; side++) {
      legalize(side);
    }
  }

  static int next(int side) {
    return side % 3 == 2 ? side - 2 : side + 1;
  }

  int sideCount() {
    return sideCount;
  }

  int origin(int side) {
    return origins[side];
  }

  int twin(int side) {
    return twins[side];
  }

  /** Adds the next vertex, if a straight walk from a side's triangle reaches its place. */
  boolean insert(Uv at, int start) {
    int point = addPoint(at);
    int side = start;
    for (int step = 0; step < LONGEST_WALK; step++) {
      int exit = NONE;
      for (int i = 0; i < 3 && exit == NONE; i++) {
        side = next(side);
        boolean entered = step > 0 && i == 2;
        exit = !entered && area(origin(side), origin(next(side)), point) < 0 ? side : NONE;
      }
      if (exit == NONE) {
        legalizeAround(divide(side, point));
        return true;
      }
      side = twins[exit];
      if (side == NONE) {
        break;
      }
    }
    pointCount--;
    return false;
  }

  /** Adds the next vertex on a side that has a twin. */
  void split(int side, Uv at) {
    int twin = twins[side];
    int[] triangles = divide(side, addPoint(at));
    flip(side);
    legalizeAround(triangles[0], triangles[1], triangles[2], twin);
  }

  private int addPoint(Uv at) {
    if (2 * pointCount == points.length) {
      points = Arrays.copyOf(points, 2 * points.length);
    }
    points[2 * pointCount] = at.u() * scale.u();
    points[2 * pointCount + 1] = at.v() * scale.v();
    return pointCount++;
  }

  /**
   * Makes three triangles of one, and returns their outer sides, of which the first is as given.
   */
  private int[] divide(int side, int point) {
    if (sideCount + 6 > origins.length) {
      origins = Arrays.copyOf(origins, 2 * sideCount + 6);
      twins = Arrays.copyOf(twins, origins.length);
    }
    int second = next(side);
    int third = next(second);
    int one = sideCount;
    int two = sideCount + 3;
    sideCount += 6;
    origins[one] = origin(second);
    origins[one + 1] = origin(third);
    origins[one + 2] = point;
    origins[two] = origin(third);
    origins[two + 1] = origin(side);
    origins[two + 2] = point;
    origins[third] = point;
    link(one, twins[second]);
    link(two, twins[third]);
    link(second, one + 2);
    link(one + 1, two + 2);
    link(two + 1, third);
    return new int[] {side, one, two};
  }

  private void link(int side, int twin) {
    twins[side] = twin;
    if (twin != NONE) {
      twins[twin] = side;
    }
  }

  private void legalizeAround(int... sides) {
    for (int side : sides) {
      legalize(side);
      legalize(next(side));
      legalize(next(next(side)));
    }
  }

  private void legalize(int first) {
    int count = 0;
    pending[count++] = first;
    while (count > 0 && flipsLeft > 0) {
      int side = pending[--count];
      int twin = twins[side];
      if (twin != NONE && shouldFlip(side, twin)) {
        flip(side);
        flipsLeft--;
        if (count + 4 > pending.length) {
          pending = Arrays.copyOf(pending, 2 * pending.length);
        }
        pending[count++] = side;
        pending[count++] = next(side);
        pending[count++] = twin;
        pending[count++] = next(twin);
      }
    }
  }

  /** Flips if the two angles that face the side add up to more than a half turn. */
  private boolean shouldFlip(int side, int twin) {
    int a = origin(side);
    int b = origin(twin);
    int c = origin(next(next(side)));
    int d = origin(next(next(twin)));
    double one = area(a, b, c) * dot(d, a, b);
    double two = area(b, a, d) * dot(c, a, b);
    return one + two < -TIE * (Math.abs(one) + Math.abs(two)) - 1e-12 * dot(a, b, b) * dot(c, d, d)
        && area(c, a, d) > 0
        && area(d, b, c) > 0;
  }

  /** Turns the diagonal of a side's two triangles. The side and its twin become outer sides. */
  private void flip(int side) {
    int twin = twins[side];
    int before = next(next(side));
    int twinBefore = next(next(twin));
    origins[side] = origin(twinBefore);
    origins[twin] = origin(before);
    int outer = twins[before];
    link(side, twins[twinBefore]);
    link(twin, outer);
    link(before, twinBefore);
  }

  private double area(int a, int b, int c) {
    return (points[2 * b] - points[2 * a]) * (points[2 * c + 1] - points[2 * a + 1])
        - (points[2 * b + 1] - points[2 * a + 1]) * (points[2 * c] - points[2 * a]);
  }

  private double dot(int apex, int a, int b) {
    return (points[2 * a] - points[2 * apex]) * (points[2 * b] - points[2 * apex])
        + (points[2 * a + 1] - points[2 * apex + 1]) * (points[2 * b + 1] - points[2 * apex + 1]);
  }
}
