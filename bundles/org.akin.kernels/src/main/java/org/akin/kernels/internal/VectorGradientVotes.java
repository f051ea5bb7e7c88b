package org.akin.kernels.internal;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.akin.kernels.internal.ScalarGradientVotes.ROOT_TWO;
import static org.akin.kernels.internal.ScalarGradientVotes.TINY;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;
import org.akin.kernels.GradientVotes;

/** {@link GradientVotes} on the Vector API: a run of pixels votes at once, and is then counted. */
public final class VectorGradientVotes implements GradientVotes {
  private static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() > 16
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final int LANES = FLOATS.length();

  private VectorGradientVotes() {}

  /** Returns the kernel as its interface, so that verifying a caller does not load this class. */
  public static GradientVotes create() {
    return new VectorGradientVotes();
  }

  @Override
  public void add(float[] depths, int size, int[] cellOf, float[][] rows, float gentle) {
    var channels = new int[2 * LANES];
    var votes = new float[2 * LANES];
    for (int y = 1; y < size - 1; y++) {
      float[] row = rows[y];
      for (int x = 0; x < size; x += LANES) {
        int first = y * size + x;
        for (long left = vote(depths, first, size, gentle, channels, votes);
            left != 0;
            left &= left - 1) {
          int lane = Long.numberOfTrailingZeros(left);
          int cell = cellOf[x + lane];
          float depth = depths[first + lane];
          row[cell + channels[lane]] += votes[lane];
          row[cell + channels[LANES + lane]] += votes[LANES + lane];
          row[cell + DEPTH] += depth;
          row[cell + COVERAGE] += -Float.floatToRawIntBits(depth) >>> 31;
        }
      }
    }
  }

  /** Stores each lane's axial and diagonal vote, and returns a bit for each lane that counts. */
  private static long vote(
      float[] depths, int i, int size, float gentle, int[] channels, float[] votes) {
    FloatVector gx =
        FloatVector.fromArray(FLOATS, depths, i + 1)
            .sub(FloatVector.fromArray(FLOATS, depths, i - 1));
    FloatVector gy =
        FloatVector.fromArray(FLOATS, depths, i + size)
            .sub(FloatVector.fromArray(FLOATS, depths, i - size));
    FloatVector squared = gx.mul(gx).add(gy.mul(gy));
    long counted = squared.add(FloatVector.fromArray(FLOATS, depths, i)).compare(GT, 0).toLong();
    if (counted != 0) {
      FloatVector weight = FloatVector.broadcast(FLOATS, 1).div(squared.add(TINY).sqrt().sqrt());
      FloatVector ax = gx.abs();
      FloatVector ay = gy.abs();
      VectorMask<Float> level = ax.compare(GT, ay);
      ax.sub(ay).abs().mul(weight).intoArray(votes, 0);
      ax.blend(ay, level).mul(ROOT_TWO).mul(weight).intoArray(votes, LANES);
      IntVector left = gx.reinterpretAsInts().lanewise(ASHR, 31);
      IntVector down = gy.reinterpretAsInts().lanewise(ASHR, 31);
      IntVector first =
          IntVector.broadcast(INTS, STEEP).blend(GENTLE, squared.compare(LT, gentle).cast(INTS));
      down.and(4).add(2).blend(left.and(4), level.cast(INTS)).add(first).intoArray(channels, 0);
      left.lanewise(XOR, down).and(2).or(down.and(4)).or(1).add(first).intoArray(channels, LANES);
    }
    return counted;
  }
}
