package org.akin.descriptors.dense.internal;

import static org.akin.kernels.GradientVotes.CHANNELS;

import java.util.Arrays;
import org.akin.api.stage.DepthView;
import org.akin.kernels.GradientVotes;

/**
 * One level of a view's pyramid: a square grid of cells with the channels of {@link GradientVotes},
 * inside a border of empty cells. It is filled anew for each view.
 */
final class CellGrid {
  /** The steepest gentle gradient: a surface at 76° to the image. */
  private static final float GENTLE_SLOPE = 4;

  private final int side;
  private final float[][] rows;
  private final float[] column;
  private final float[] smooth;

  CellGrid(int side) {
    this.side = side;
    this.rows = new float[side + 2][(side + 2) * CHANNELS];
    this.column = new float[(side + 2) * CHANNELS];
    this.smooth = new float[(side - 1) * CHANNELS];
  }

  int side() {
    return side;
  }

  /** Returns a row of cells; rows and columns 0 and {@code side + 1} are the border. */
  float[] row(int y) {
    return rows[y];
  }

  /** Fills the cells from a view whose side is a multiple of the grid's. */
  void collect(DepthView view) {
    int pixels = view.size() / side;
    var cellOf = new int[view.size()];
    var rowOf = new float[view.size()][];
    for (int i = 0; i < cellOf.length; i++) {
      cellOf[i] = (i / pixels + 1) * CHANNELS;
      rowOf[i] = rows[i / pixels + 1];
    }
    for (float[] row : rows) {
      Arrays.fill(row, 0);
    }
    float gentle = 2 * GENTLE_SLOPE / view.size();
    GradientVotes.BEST.add(view.depths(), view.size(), cellOf, rowOf, gentle * gentle);
  }

  /** Fills a grid of half the side with means of 4x4 cells, weighted 1, 3, 3, 1 each way. */
  void halveInto(CellGrid half) {
    for (int y = 0; y < half.side; y++) {
      blend(rows[2 * y], rows[2 * y + 1], rows[2 * y + 2], rows[2 * y + 3], column);
      blendAlong(column, smooth);
      for (int x = 0; x < half.side; x++) {
        System.arraycopy(smooth, 2 * x * CHANNELS, half.rows[y + 1], (x + 1) * CHANNELS, CHANNELS);
      }
    }
  }

  // These two loops are shaped for the compiler to vectorise; the second does twice the sums
  // needed.
  private static void blend(float[] a, float[] b, float[] c, float[] d, float[] blended) {
    for (int i = 0; i < blended.length; i++) {
      blended[i] = (a[i] + d[i]) * 0.125f + (b[i] + c[i]) * 0.375f;
    }
  }

  private static void blendAlong(float[] a, float[] blended) {
    for (int i = 0; i < blended.length; i++) {
      blended[i] =
          (a[i] + a[i + 3 * CHANNELS]) * 0.125f + (a[i + CHANNELS] + a[i + 2 * CHANNELS]) * 0.375f;
    }
  }
}
