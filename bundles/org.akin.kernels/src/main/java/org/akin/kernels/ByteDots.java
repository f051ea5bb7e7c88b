package org.akin.kernels;

import org.akin.kernels.internal.ScalarByteDots;
import org.akin.kernels.internal.VectorByteDots;
import org.akin.kernels.internal.VectorSupport;

/** Dot products of signed bytes. */
public interface ByteDots {
  /** The fastest form on this machine. */
  ByteDots BEST = VectorSupport.AVAILABLE ? VectorByteDots.create() : new ScalarByteDots();

  /** Returns the dot product of two runs of at most 100,000 bytes, none of them -128. */
  int dot(byte[] a, int fromA, byte[] b, int fromB, int length);
}
