package org.akin.io.brep.internal.tessellation;

/** The directed side from one vertex to another, packed in a {@code long}. */
final class Sides {
  private Sides() {}

  static long of(int from, int to) {
    return (long) from << 32 | to;
  }

  static int from(long side) {
    return (int) (side >>> 32);
  }

  static int to(long side) {
    return (int) side;
  }

  static long reversed(long side) {
    return Long.rotateLeft(side, 32);
  }

  /** Returns a number that cancels with that of the reversed side, and by chance with no other. */
  static long signature(long side) {
    return scrambled(side) - scrambled(reversed(side));
  }

  /** Returns a distinct key for each side that spreads well in a hash table. */
  static long scrambled(long side) {
    long bits = (side ^ (side >>> 31)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
