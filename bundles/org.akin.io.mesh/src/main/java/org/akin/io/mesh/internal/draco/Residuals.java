package org.akin.io.mesh.internal.draco;

import static org.akin.io.mesh.internal.draco.Corners.next;
import static org.akin.io.mesh.internal.draco.Corners.previous;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** One attribute's integers, stored as what is left after predicting each from earlier ones. */
record Residuals(int method, int[] values, List<BooleanSupplier> creases, int least, int most) {
  private static final int NONE = 254;
  private static final int DIFFERENCE = 0;
  private static final int PARALLELOGRAM = 1;
  private static final int PARALLELOGRAMS = 4;
  private static final int TEXTURE = 5;
  private static final int NORMAL = 6;
  private static final int MOST_PARALLELOGRAMS = 4;

  static Residuals read(Stream in, int count, int width) {
    int method = in.u8();
    if (method != NONE) {
      var _ = in.u8();
    }
    int length = Math.multiplyExact(count, width);
    int[] values = in.u8() > 0 ? in.symbols(length, width) : plain(in, length);
    Arrays.setAll(values, i -> (values[i] >>> 1) ^ -(values[i] & 1));
    List<BooleanSupplier> creases = new ArrayList<>();
    for (int i = 0; method == PARALLELOGRAMS && i < MOST_PARALLELOGRAMS; i++) {
      creases.add(in.varint() > 0 ? in.flags() : () -> true);
    }
    if (method == TEXTURE) {
      var _ = in.bytes().getInt();
      var _ = in.flags();
    }
    int least = method == NONE ? 0 : in.bytes().getInt();
    int most = method == NONE ? 0 : in.bytes().getInt();
    if (method == NORMAL) {
      var _ = in.flags();
    }
    return new Residuals(method, values, creases, least, most);
  }

  private static int[] plain(Stream in, int length) {
    int size = in.u8();
    Stream.require(size >= 1 && size <= Integer.BYTES && length <= in.bytes().remaining());
    var values = new int[length];
    Arrays.setAll(values, _ -> in.bits(Byte.SIZE * size));
    return values;
  }

  /** Turns the residuals of points in space into their values, in place. */
  void restore(Optional<Walk> walk) {
    if (method == NONE) {
      return;
    }
    Stream.require(
        least <= most
            && (method == DIFFERENCE || method == PARALLELOGRAM || method == PARALLELOGRAMS));
    for (int point = 0; 3 * point < values.length; point++) {
      List<Integer> used =
          method == DIFFERENCE || point == 0 ? List.of() : predictors(walk.orElseThrow(), point);
      for (int axis = 0; axis < 3; axis++) {
        int sum = 0;
        for (int corner : used) {
          Walk order = walk.orElseThrow();
          sum +=
              values[3 * order.place(next(corner)) + axis]
                  + values[3 * order.place(previous(corner)) + axis]
                  - values[3 * order.place(corner) + axis];
        }
        int before = point == 0 ? 0 : values[3 * point - 3 + axis];
        long value =
            (long) Math.clamp(used.isEmpty() ? before : sum / used.size(), least, most)
                + values[3 * point + axis];
        values[3 * point + axis] = (int) (least + Math.floorMod(value - least, most + 1L - least));
      }
    }
  }

  /** Returns the far corners of the known triangles that a point completes to parallelograms. */
  private List<Integer> predictors(Walk walk, int point) {
    List<Integer> found = new ArrayList<>();
    int start = walk.reachedAt[point];
    boolean leftward = true;
    int corner = start;
    do {
      int far = walk.corners.opposite(corner);
      if (far >= 0
          && Math.max(walk.place(far), Math.max(walk.place(next(far)), walk.place(previous(far))))
              < point) {
        found.add(far);
      }
      if (method == PARALLELOGRAM) {
        return found;
      }
      corner = leftward ? walk.corners.swingLeft(corner) : walk.corners.swingRight(corner);
      if (corner < 0 && leftward) {
        leftward = false;
        corner = walk.corners.swingRight(start);
      }
    } while (corner >= 0 && corner != start && found.size() < MOST_PARALLELOGRAMS);
    return found.stream().filter(_ -> !creases.get(found.size() - 1).getAsBoolean()).toList();
  }
}
