package org.akin.kernels;

import org.akin.kernels.internal.ScalarGradientVotes;
import org.akin.kernels.internal.VectorGradientVotes;
import org.akin.kernels.internal.VectorSupport;

/**
 * Sums the pixels of a depth image in square cells.
 *
 * <p>A pixel's gradient is split between the two nearest of eight directions, counter-clockwise
 * from +x, and counts by the square root of its length, so that outlines do not drown surfaces.
 * Gentle gradients, which are the slopes of surfaces, are kept apart from steep ones, which are
 * outlines and steps.
 */
public interface GradientVotes {
  /** The fastest form on this machine. */
  GradientVotes BEST =
      VectorSupport.AVAILABLE ? VectorGradientVotes.create() : new ScalarGradientVotes();

  /** The first of a cell's eight channels of steep gradients. */
  int STEEP = 0;

  /** The first of its eight channels of gentle gradients. */
  int GENTLE = 8;

  /** The channel of the summed depth. */
  int DEPTH = 16;

  /** The channel that counts the pixels that show the part. */
  int COVERAGE = 17;

  /** The number of channels of a cell. */
  int CHANNELS = 18;

  /**
   * Adds the votes of a square image whose outermost pixels are empty.
   *
   * @param size the image's side, a multiple of 16
   * @param cellOf for each x, where its cell starts in a row of cells
   * @param rows for each y, its row of cells
   * @param gentle the square of the longest gentle gradient, in depth over two pixels
   */
  void add(float[] depths, int size, int[] cellOf, float[][] rows, float gentle);
}
