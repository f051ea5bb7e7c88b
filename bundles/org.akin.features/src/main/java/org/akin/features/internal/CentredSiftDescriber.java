package org.akin.features.internal;

import boofcv.alg.feature.describe.DescribePointSift;
import boofcv.struct.feature.TupleDesc_F64;
import boofcv.struct.image.GrayF32;

/**
 * BoofCV's SIFT descriptor of 4 by 4 cells and 8 directions. A sample is spread over its eight bins
 * directly, where BoofCV tries them all, and the cells are centred on the point.
 */
final class CentredSiftDescriber extends DescribePointSift<GrayF32> {
  private static final int CELLS = 4;
  private static final int DIRECTIONS = 8;
  private static final int SAMPLES_A_CELL = 4;
  private static final double FALLOFF = 0.5;
  private static final double CLIP = 0.2;

  static final int DIMENSIONS = CELLS * CELLS * DIRECTIONS;

  /** Creates the describer whose cells are a number of times as wide as a point's scale. */
  CentredSiftDescriber(double cellWidth) {
    super(
        SAMPLES_A_CELL,
        CELLS,
        DIRECTIONS,
        cellWidth / SAMPLES_A_CELL,
        FALLOFF,
        CLIP,
        GrayF32.class);
  }

  @Override
  protected void trilinearInterpolation(
      float weight, float sampleX, float sampleY, double angle, TupleDesc_F64 descriptor) {
    // BoofCV counts cells from the window's edge; centres lie half a cell further in.
    int right = (int) (sampleX + 0.5f);
    int above = (int) (sampleY + 0.5f);
    double turn = angle * (DIRECTIONS / (2 * Math.PI));
    int before = (int) turn;
    double past = turn - before;
    for (int y = Math.max(above - 1, 0); y <= Math.min(above, CELLS - 1); y++) {
      double row = weight * (1 - Math.abs(sampleY - 0.5f - y));
      for (int x = Math.max(right - 1, 0); x <= Math.min(right, CELLS - 1); x++) {
        double share = row * (1 - Math.abs(sampleX - 0.5f - x));
        int cell = (y * CELLS + x) * DIRECTIONS;
        descriptor.data[cell + before % DIRECTIONS] += share * (1 - past);
        descriptor.data[cell + (before + 1) % DIRECTIONS] += share * past;
      }
    }
  }
}
