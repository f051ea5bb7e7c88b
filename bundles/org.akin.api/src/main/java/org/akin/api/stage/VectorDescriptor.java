package org.akin.api.stage;

import java.nio.ByteBuffer;
import org.akin.api.descriptor.Descriptor;

/** A descriptor whose signature is a row of numbers. They are stored as they are. */
public interface VectorDescriptor extends Descriptor<float[]> {
  /** Returns the bytes of some numbers. */
  static byte[] bytes(float[] numbers) {
    var bytes = ByteBuffer.allocate(Float.BYTES * numbers.length);
    bytes.asFloatBuffer().put(numbers);
    return bytes.array();
  }

  /** Returns the numbers that {@link #bytes} stored. */
  static float[] numbers(byte[] bytes) {
    var numbers = new float[bytes.length / Float.BYTES];
    ByteBuffer.wrap(bytes).asFloatBuffer().get(numbers);
    return numbers;
  }

  /** Returns the mean absolute difference of two rows of one length. */
  static double meanDifference(float[] a, float[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += Math.abs(a[i] - b[i]);
    }
    return sum / a.length;
  }

  /** Returns the chi-square distance of two rows without negative numbers. */
  static double chiSquare(float[] a, float[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      double difference = a[i] - b[i];
      sum += difference == 0 ? 0 : difference * difference / (a[i] + b[i]);
    }
    return sum / 2;
  }

  /** Returns a score that is 1 at distance 0, and one half at the given distance. */
  static double score(double distance, double half) {
    return half * half / (half * half + distance * distance);
  }

  @Override
  default byte[] encode(float[] signature) {
    return bytes(signature);
  }

  @Override
  default float[] decode(byte[] bytes) {
    return numbers(bytes);
  }
}
