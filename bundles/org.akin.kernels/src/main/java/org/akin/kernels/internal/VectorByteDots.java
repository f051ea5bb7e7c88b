package org.akin.kernels.internal;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.akin.kernels.ByteDots;

/** {@link ByteDots} on the Vector API. Shifts widen the lanes in place, which needs no shuffle. */
public final class VectorByteDots implements ByteDots {
  private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;
  private static final ByteDots TAIL = new ScalarByteDots();

  private VectorByteDots() {}

  /** Returns the kernel as its interface, so that verifying a caller does not load this class. */
  public static ByteDots create() {
    return new VectorByteDots();
  }

  @Override
  public int dot(byte[] a, int fromA, byte[] b, int fromB, int length) {
    IntVector sums = IntVector.zero(IntVector.SPECIES_PREFERRED);
    int bound = BYTES.loopBound(length);
    for (int i = 0; i < bound; i += BYTES.length()) {
      ShortVector x = ByteVector.fromArray(BYTES, a, fromA + i).reinterpretAsShorts();
      ShortVector y = ByteVector.fromArray(BYTES, b, fromB + i).reinterpretAsShorts();
      ShortVector high =
          x.lanewise(VectorOperators.ASHR, 8).mul(y.lanewise(VectorOperators.ASHR, 8));
      ShortVector lowX = x.lanewise(VectorOperators.LSHL, 8).lanewise(VectorOperators.ASHR, 8);
      ShortVector lowY = y.lanewise(VectorOperators.LSHL, 8).lanewise(VectorOperators.ASHR, 8);
      // Two products of at most 127 * 127 fit a short.
      IntVector pairs = high.add(lowX.mul(lowY)).reinterpretAsInts();
      sums =
          sums.add(
              pairs
                  .lanewise(VectorOperators.ASHR, 16)
                  .add(
                      pairs.lanewise(VectorOperators.LSHL, 16).lanewise(VectorOperators.ASHR, 16)));
    }
    return sums.reduceLanes(VectorOperators.ADD)
        + TAIL.dot(a, fromA + bound, b, fromB + bound, length - bound);
  }
}
