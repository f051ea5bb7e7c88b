package org.akin.geometry.bodies;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Some triangles of a shell.
 *
 * @param boxes the lowest x, y and z and then the highest of each triangle of the shell
 * @param bounds the same for the patch
 */
record Patch(float[] boxes, int[] triangles, float[] bounds) {
  static Patch of(Piece piece) {
    float[] p = piece.mesh().positions();
    int[] t = piece.mesh().indices();
    var boxes = new float[2 * t.length];
    for (int i = 0; i < t.length; i += 3) {
      for (int axis = 0; axis < 3; axis++) {
        float a = p[3 * t[i] + axis];
        float b = p[3 * t[i + 1] + axis];
        float c = p[3 * t[i + 2] + axis];
        boxes[2 * i + axis] = Math.min(a, Math.min(b, c));
        boxes[2 * i + 3 + axis] = Math.max(a, Math.max(b, c));
      }
    }
    return of(boxes, IntStream.range(0, t.length / 3).toArray());
  }

  static Patch of(float[] boxes, int[] triangles) {
    var bounds = new float[6];
    Arrays.fill(bounds, 0, 3, Float.POSITIVE_INFINITY);
    Arrays.fill(bounds, 3, 6, Float.NEGATIVE_INFINITY);
    for (int triangle : triangles) {
      for (int axis = 0; axis < 3; axis++) {
        bounds[axis] = Math.min(bounds[axis], boxes[6 * triangle + axis]);
        bounds[3 + axis] = Math.max(bounds[3 + axis], boxes[6 * triangle + 3 + axis]);
      }
    }
    return new Patch(boxes, triangles, bounds);
  }

  int size() {
    return triangles.length;
  }

  Patch near(Patch other, double gap) {
    var kept = new int[triangles.length];
    int count = 0;
    for (int triangle : triangles) {
      boolean near = true;
      for (int axis = 0; axis < 3; axis++) {
        near &= boxes[6 * triangle + axis] <= other.bounds[3 + axis] + gap;
        near &= boxes[6 * triangle + 3 + axis] >= other.bounds[axis] - gap;
      }
      kept[count] = triangle;
      count += near ? 1 : 0;
    }
    return count == kept.length ? this : of(boxes, Arrays.copyOf(kept, count));
  }

  /** Splits at the median along the axis on which the triangles' centres spread most. */
  Patch[] halves() {
    int widest = 0;
    for (int axis = 1; axis < 3; axis++) {
      widest = spread(axis) > spread(widest) ? axis : widest;
    }
    var keys = new long[triangles.length];
    for (int i = 0; i < keys.length; i++) {
      float place = centre(triangles[i], widest) - bounds[widest];
      keys[i] = ((long) Float.floatToIntBits(place) << 32) | triangles[i];
    }
    Arrays.sort(keys);
    var sorted = new int[keys.length];
    Arrays.setAll(sorted, i -> (int) keys[i]);
    return new Patch[] {
      of(boxes, Arrays.copyOfRange(sorted, 0, sorted.length / 2)),
      of(boxes, Arrays.copyOfRange(sorted, sorted.length / 2, sorted.length))
    };
  }

  private float spread(int axis) {
    float low = Float.POSITIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    for (int triangle : triangles) {
      low = Math.min(low, centre(triangle, axis));
      high = Math.max(high, centre(triangle, axis));
    }
    return high - low;
  }

  private float centre(int triangle, int axis) {
    return (boxes[6 * triangle + axis] + boxes[6 * triangle + 3 + axis]) / 2;
  }
}
