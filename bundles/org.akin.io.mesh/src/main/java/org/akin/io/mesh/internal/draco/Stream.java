package org.akin.io.mesh.internal.draco;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/** Reads Draco's numbers, bit fields and entropy-coded runs. */
final class Stream {
  private final ByteBuffer bytes;
  private int bitsLeft;
  private int pending;

  Stream(ByteBuffer bytes) {
    this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
  }

  static void require(boolean sound) {
    if (!sound) {
      throw new IllegalArgumentException("the stream contradicts itself");
    }
  }

  /** Returns the bytes, at the first whole one that is unread. */
  ByteBuffer bytes() {
    bitsLeft = 0;
    return bytes;
  }

  void skip(int length) {
    bytes().position(bytes.position() + length);
  }

  int u8() {
    return Byte.toUnsignedInt(bytes().get());
  }

  int varint() {
    int part = u8();
    int value = part & 0x7f;
    for (int shift = 7; part >= 0x80; shift += 7) {
      part = u8();
      require(shift < 28 || part < 8);
      value |= (part & 0x7f) << shift;
    }
    return value;
  }

  /** Returns a count, unless it is more than even the best compression fits into this stream. */
  int count() {
    int count = varint();
    require(count <= 256L * bytes.limit());
    return count;
  }

  /** Returns a field that is stored from its lowest bit on. */
  int bits(int width) {
    int value = 0;
    for (int bit = 0; bit < width; bit++, bitsLeft--, pending >>= 1) {
      if (bitsLeft == 0) {
        pending = bytes.get();
        bitsLeft = Byte.SIZE;
      }
      value |= (pending & 1) << bit;
    }
    return value;
  }

  /** Returns the next run of bytes, which its length precedes. */
  ByteBuffer section() {
    int length = varint();
    ByteBuffer section = bytes.slice(bytes.position(), length);
    skip(length);
    return section;
  }

  /** Returns the next run of entropy-coded flags. */
  BooleanSupplier flags() {
    int ones = 256 - u8();
    var coder = new Ans(section(), 4096);
    return () -> {
      int slot = coder.slot(256);
      coder.advance(256, slot < ones ? 0 : ones, slot < ones ? ones : 256 - ones);
      return slot < ones;
    };
  }

  /** Returns the next run of entropy-coded numbers, which come in groups of a size. */
  int[] symbols(int count, int group) {
    if (count == 0) {
      return new int[0];
    }
    int scheme = u8();
    require(scheme <= 1);
    if (scheme == 1) {
      return decode(count, u8());
    }
    int[] widths = decode(count / group, 5);
    var values = new int[count];
    for (int i = 0; i < count; i++) {
      require(widths[i / group] <= Integer.SIZE);
      values[i] = bits(widths[i / group]);
    }
    bitsLeft = 0;
    return values;
  }

  private int[] decode(int count, int symbolBits) {
    int slots = 1 << Math.clamp(3L * symbolBits / 2, 12, 20);
    var starts = new int[count() + 1];
    var owners = new int[slots];
    for (int symbol = 0; symbol < starts.length - 1; ) {
      int token = u8();
      boolean unused = (token & 3) == 3;
      int share = unused ? 0 : (token >> 2) | (bits(8 * (token & 3)) << 6);
      for (int repeat = unused ? token >> 2 : 0; repeat >= 0; repeat--, symbol++) {
        starts[symbol + 1] = starts[symbol] + share;
        Arrays.fill(owners, starts[symbol], starts[symbol + 1], symbol);
      }
    }
    require(starts[starts.length - 1] == slots);
    var coder = new Ans(section(), 4 * slots);
    var values = new int[count];
    for (int i = 0; i < count; i++) {
      values[i] = owners[coder.slot(slots)];
      coder.advance(slots, starts[values[i]], starts[values[i] + 1] - starts[values[i]]);
    }
    return values;
  }

  /** The state of an asymmetric numeral system, which reads its bytes from the end. */
  private static final class Ans {
    private final ByteBuffer bytes;
    private final int least;
    private int unread;
    private int state;

    Ans(ByteBuffer bytes, int least) {
      this.bytes = bytes;
      this.least = least;
      unread = bytes.limit() - 1;
      int last = Byte.toUnsignedInt(bytes.get(unread));
      state = last & 0x3f;
      for (int more = last >> 6; more > 0; more--) {
        shiftIn();
      }
      state += least;
    }

    private void shiftIn() {
      state = (state << Byte.SIZE) | Byte.toUnsignedInt(bytes.get(--unread));
    }

    int slot(int slots) {
      while (state < least && unread > 0) {
        shiftIn();
      }
      return state % slots;
    }

    void advance(int slots, int start, int share) {
      state = state / slots * share + state % slots - start;
    }
  }
}
