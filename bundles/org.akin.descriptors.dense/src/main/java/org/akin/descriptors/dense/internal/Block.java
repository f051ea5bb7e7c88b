package org.akin.descriptors.dense.internal;

import java.nio.ByteBuffer;
import org.akin.kernels.ByteDots;

/**
 * A run of numbers in signed bytes with one scale.
 *
 * @param bytes the numbers divided by the scale
 * @param scale what one step of a byte stands for
 */
record Block(byte[] bytes, float scale) {
  static Block of(float[] values) {
    float largest = Float.MIN_NORMAL * Byte.MAX_VALUE;
    for (float value : values) {
      largest = Math.max(largest, Math.abs(value));
    }
    float scale = largest / Byte.MAX_VALUE;
    var bytes = new byte[values.length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Math.rint(values[i] / scale);
    }
    return new Block(bytes, scale);
  }

  static Block read(ByteBuffer in, int length) {
    var block = new Block(new byte[length], in.getFloat());
    in.get(block.bytes);
    return block;
  }

  void write(ByteBuffer out) {
    out.putFloat(scale).put(bytes);
  }

  int storedLength() {
    return Float.BYTES + bytes.length;
  }

  /** Returns the dot product of a part of this block with a part of another. */
  double dot(int from, Block other, int otherFrom, int length) {
    return (double) scale
        * other.scale
        * ByteDots.BEST.dot(bytes, from, other.bytes, otherFrom, length);
  }

  double dot(Block other) {
    return dot(0, other, 0, bytes.length);
  }
}
