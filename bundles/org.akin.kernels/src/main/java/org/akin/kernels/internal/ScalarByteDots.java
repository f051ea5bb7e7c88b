package org.akin.kernels.internal;

import org.akin.kernels.ByteDots;

/** {@link ByteDots} in plain loops. */
public final class ScalarByteDots implements ByteDots {
  @Override
  public int dot(byte[] a, int fromA, byte[] b, int fromB, int length) {
    int sum = 0;
    for (int i = 0; i < length; i++) {
      sum += a[fromA + i] * b[fromB + i];
    }
    return sum;
  }
}
