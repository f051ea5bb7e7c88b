package org.akin.descriptors.dense.internal;

import static org.akin.descriptors.dense.internal.OrientedViews.POSES;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.akin.kernels.MatrixProduct;

/**
 * A form's oriented views in the Fourier domain of the cube's symmetries, where clock matching over
 * the 24 poses and their 24 reflections takes 64 multiplications a channel rather than 1,152.
 *
 * <p>The dot products of two parts' views in all poses are one correlation over the group, and the
 * transform turns it into a small matrix product for each {@link Harmonic}. Each harmonic has two
 * blocks: what stays the same when the part is reflected through its centre, and what changes sign.
 * A block has one column for each column of the harmonic's matrices, and turning the part only
 * mixes its columns.
 */
final class ViewSpectrum {
  private static final int BASES = OrientedViews.BASES.size();

  /** Entry {@code (k, g)} is number k of the harmonics' matrices of rotation g. */
  private static final double[][] ENTRIES = entries();

  private static final float[] FOURIER = fourier();

  private final List<Block> blocks;
  private final double norm;

  private ViewSpectrum(List<Block> blocks) {
    this.blocks = blocks;
    this.norm = Math.sqrt(blocks.stream().mapToDouble(block -> block.dot(block)).sum());
  }

  /**
   * Transforms the projected rows of the oriented views.
   *
   * @param rows in each, the first half keeps its sign when the image is mirrored, and the second
   *     half changes it
   */
  static ViewSpectrum of(float[] rows, int dimensions) {
    var spectra = new float[BASES][];
    for (int base = 0; base < BASES; base++) {
      spectra[base] =
          MatrixProduct.BEST.multiply(
              FOURIER, POSES, POSES, unitRows(rows, base * POSES, dimensions));
    }
    List<Block> blocks = new ArrayList<>();
    int first = 0;
    for (Harmonic harmonic : Harmonic.FIVE) {
      blocks.add(gather(spectra, harmonic, first, 1, dimensions));
      blocks.add(gather(spectra, harmonic, first, -1, dimensions));
      first += harmonic.size() * harmonic.size();
    }
    return new ViewSpectrum(blocks);
  }

  private static float[] unitRows(float[] rows, int first, int dimensions) {
    var unit = new float[POSES * dimensions];
    for (int row = 0; row < POSES; row++) {
      int from = (first + row) * dimensions;
      float squares = Float.MIN_NORMAL;
      for (int i = 0; i < dimensions; i++) {
        squares += rows[from + i] * rows[from + i];
      }
      float scale = 1 / (float) Math.sqrt(squares);
      for (int i = 0; i < dimensions; i++) {
        unit[row * dimensions + i] = rows[from + i] * scale;
      }
    }
    return unit;
  }

  /** Reflection through the centre is a base camera's half turn and then its mirror. */
  private static Block gather(
      float[][] spectra, Harmonic harmonic, int first, int parity, int dimensions) {
    int size = harmonic.size();
    int half = dimensions / 2;
    var values = new float[length(harmonic, dimensions)];
    int to = 0;
    for (int column = 0; column < size; column++) {
      for (int base = 0; base < BASES; base++) {
        for (int row = 0; row < size; row++, to += half) {
          int side = harmonic.halfTurns()[base][row] == parity ? 0 : half;
          System.arraycopy(
              spectra[base], (first + row * size + column) * dimensions + side, values, to, half);
        }
      }
    }
    return Block.of(values);
  }

  private static int length(Harmonic harmonic, int dimensions) {
    return harmonic.size() * harmonic.size() * BASES * dimensions / 2;
  }

  static ViewSpectrum read(ByteBuffer in, int dimensions) {
    List<Block> blocks = new ArrayList<>();
    for (int i = 0; i < 2 * Harmonic.FIVE.size(); i++) {
      blocks.add(Block.read(in, length(Harmonic.FIVE.get(i / 2), dimensions)));
    }
    return new ViewSpectrum(blocks);
  }

  /** Returns the two blocks of each harmonic in turn; no pose changes the very first. */
  List<Block> blocks() {
    return blocks;
  }

  double norm() {
    return norm;
  }

  /** Returns the cosine between two forms' views in the pose or reflection where it is largest. */
  double similarity(ViewSpectrum other) {
    double[] even = correlation(other, 0);
    double[] odd = correlation(other, 1);
    double best = -Double.MAX_VALUE;
    for (int pose = 0; pose < POSES; pose++) {
      double sum = even[pose] + Math.abs(odd[pose]);
      best = sum > best ? sum : best;
    }
    return best / (norm * other.norm);
  }

  private double[] correlation(ViewSpectrum other, int parity) {
    var byPose = new double[POSES];
    int entry = 0;
    for (int k = 0; k < Harmonic.FIVE.size(); k++) {
      Block a = blocks.get(2 * k + parity);
      Block b = other.blocks.get(2 * k + parity);
      int height = a.bytes().length / Harmonic.FIVE.get(k).size();
      for (int i = 0; i < a.bytes().length; i += height) {
        for (int j = 0; j < a.bytes().length; j += height) {
          double product = a.dot(i, b, j, height);
          double[] weights = ENTRIES[entry++];
          for (int pose = 0; pose < POSES; pose++) {
            byPose[pose] += product * weights[pose];
          }
        }
      }
    }
    return byPose;
  }

  private static double[][] entries() {
    var entries = new double[POSES][POSES];
    int entry = 0;
    for (Harmonic harmonic : Harmonic.FIVE) {
      for (int k = 0; k < harmonic.size() * harmonic.size(); k++, entry++) {
        for (int pose = 0; pose < POSES; pose++) {
          entries[entry][pose] = harmonic.matrices()[pose][k];
        }
      }
    }
    return entries;
  }

  /** The entries are orthogonal over the group; at unit length they keep dot products. */
  private static float[] fourier() {
    var fourier = new float[POSES * POSES];
    for (int entry = 0; entry < POSES; entry++) {
      double squares = 0;
      for (double value : ENTRIES[entry]) {
        squares += value * value;
      }
      for (int pose = 0; pose < POSES; pose++) {
        fourier[entry * POSES + pose] = (float) (ENTRIES[entry][pose] / Math.sqrt(squares));
      }
    }
    return fourier;
  }
}
