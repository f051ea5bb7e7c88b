package org.akin.io.mesh.internal;

import java.nio.ByteBuffer;

/** The types of the numbers in binary PLY and glTF. */
enum Scalar {
  INT8(1, Byte.MAX_VALUE),
  UINT8(1, 0xFF),
  INT16(2, Short.MAX_VALUE),
  UINT16(2, 0xFFFF),
  INT32(4, Integer.MAX_VALUE),
  UINT32(4, 0xFFFFFFFFL),
  FLOAT32(4, 1),
  FLOAT64(8, 1);

  private final int bytes;
  private final long fullScale;

  Scalar(int bytes, long fullScale) {
    this.bytes = bytes;
    this.fullScale = fullScale;
  }

  int bytes() {
    return bytes;
  }

  /** Returns the value that stands for 1 when the numbers are normalized. */
  double fullScale() {
    return (double) fullScale;
  }

  double get(ByteBuffer buffer, int at) {
    return switch (this) {
      case INT8 -> buffer.get(at);
      case UINT8 -> Byte.toUnsignedInt(buffer.get(at));
      case INT16 -> buffer.getShort(at);
      case UINT16 -> Short.toUnsignedInt(buffer.getShort(at));
      case INT32 -> buffer.getInt(at);
      case UINT32 -> (double) Integer.toUnsignedLong(buffer.getInt(at));
      case FLOAT32 -> buffer.getFloat(at);
      case FLOAT64 -> buffer.getDouble(at);
    };
  }
}
