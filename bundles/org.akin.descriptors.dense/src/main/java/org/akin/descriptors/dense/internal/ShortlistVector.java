package org.akin.descriptors.dense.internal;

import java.util.List;
import java.util.SplittableRandom;

/**
 * Folds what no pose changes in a signature into one short vector: the mean of the views, the
 * length of each row of the other harmonics, and the patches. Each number is added to one place
 * with a fixed random sign, which keeps dot products up to a little noise and needs no model.
 */
final class ShortlistVector {
  static final int LENGTH = 512;
  private static final double NORM = 25 * Math.sqrt(LENGTH);
  private static final double ROW_WEIGHT = 1.5;

  private final double[] sums = new double[LENGTH];
  private final SplittableRandom signs = new SplittableRandom(1);
  private int place;

  private ShortlistVector() {}

  static Block of(List<FormSignature> forms) {
    var vector = new ShortlistVector();
    for (FormSignature form : forms) {
      List<Block> blocks = form.views().blocks();
      double scale = 1 / form.views().norm();
      vector.add(blocks.getFirst(), scale);
      for (int i = 1; i < blocks.size(); i++) {
        vector.addRowLengths(blocks.get(i), Harmonic.FIVE.get(i / 2).size(), ROW_WEIGHT * scale);
      }
      vector.add(form.patches(), form.patchNorm() == 0 ? 0 : 1 / form.patchNorm());
    }
    return new Block(vector.bytes(), (float) (1 / NORM));
  }

  private void add(Block block, double weight) {
    for (byte value : block.bytes()) {
      add(value * block.scale() * weight);
    }
  }

  private void addRowLengths(Block block, int columns, double weight) {
    byte[] bytes = block.bytes();
    var lengths = new double[bytes.length / columns];
    double mean = 0;
    for (int row = 0; row < lengths.length; row++) {
      int squares = 0;
      for (int i = row; i < bytes.length; i += lengths.length) {
        squares += bytes[i] * bytes[i];
      }
      lengths[row] = Math.sqrt(squares);
      mean += lengths[row] / lengths.length;
    }
    for (double length : lengths) {
      add((length - mean) * block.scale() * weight);
    }
  }

  private void add(double value) {
    sums[place++ % LENGTH] += value * ((signs.nextInt() >> 31) | 1);
  }

  private byte[] bytes() {
    double squares = Double.MIN_NORMAL;
    for (double sum : sums) {
      squares += sum * sum;
    }
    var bytes = new byte[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
      bytes[i] =
          (byte)
              Math.clamp(
                  Math.round(sums[i] * NORM / Math.sqrt(squares)), -Byte.MAX_VALUE, Byte.MAX_VALUE);
    }
    return bytes;
  }
}
