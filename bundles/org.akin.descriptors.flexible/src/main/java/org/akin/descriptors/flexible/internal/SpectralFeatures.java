package org.akin.descriptors.flexible.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.akin.api.stage.Spectrum;

/** Rows of numbers that sum up a surface's spectra. Each is compared by its mean difference. */
final class SpectralFeatures {
  /** The positive Laplace-Beltrami eigenvalues that are used. */
  static final int VIBRATIONS = 50;

  /** A distribution over the surface is kept as the means of this many slices of equal area. */
  static final int SLICES = 12;

  static final int HEAT_STEPS = 5;
  static final int WAVE_BANDS = 10;

  // For area 1, the k-th eigenvalue of a compact part is near 4 pi k. These span the first 50.
  private static final double FIRST_TIME = 0.006;
  private static final double TIME_FACTOR = 2;
  private static final double FIRST_LOG_ENERGY = 2.5;
  private static final double BAND_WIDTH = 0.4;

  /** Keeps logarithms finite. */
  private static final double FLOOR = 1e-9;

  private SpectralFeatures() {}

  /** Returns the logarithms of the eigenvalues' magnitudes, from a given one on. */
  static float[] logarithms(Spectrum spectrum, int first) {
    var logarithms = new float[spectrum.size() - first];
    for (int k = 0; k < logarithms.length; k++) {
      logarithms[k] = (float) StrictMath.log(Math.abs(spectrum.value(first + k)) + FLOOR);
    }
    return logarithms;
  }

  /**
   * Returns the distributions of how the heat kernel signature (Sun, Ovsjanikov and Guibas, 2009)
   * changes from each time to twice that time. They tell tips, limbs and trunks apart.
   */
  static float[] heat(Spectrum vibrations, double[] areas) {
    List<double[]> kernels =
        IntStream.rangeClosed(0, HEAT_STEPS)
            .mapToDouble(step -> FIRST_TIME * StrictMath.pow(TIME_FACTOR, step))
            .mapToObj(time -> vibrations.kernelDiagonal(value -> StrictMath.exp(-time * value)))
            .toList();
    var slices = new float[HEAT_STEPS * SLICES];
    for (int step = 0; step < HEAT_STEPS; step++) {
      double[] before = kernels.get(step);
      double[] after = kernels.get(step + 1);
      var change = new double[areas.length];
      Arrays.setAll(change, vertex -> StrictMath.log(after[vertex] / before[vertex]));
      slice(change, areas, slices, step * SLICES);
    }
    return slices;
  }

  /**
   * Returns the distributions of the root of the wave kernel signature (Aubry, Schlickewei and
   * Cremers, 2011) in bands of energy. They tell how much of the part vibrates at each pitch.
   */
  static float[] waves(Spectrum vibrations, double[] areas) {
    var slices = new float[WAVE_BANDS * SLICES];
    for (int band = 0; band < WAVE_BANDS; band++) {
      double centre = FIRST_LOG_ENERGY + band * BAND_WIDTH;
      double[] kernel =
          vibrations.kernelDiagonal(
              value -> {
                double offset = (StrictMath.log(value + FLOOR) - centre) / BAND_WIDTH;
                return StrictMath.exp(-offset * offset / 2);
              });
      slice(Arrays.stream(kernel).map(Math::sqrt).toArray(), areas, slices, band * SLICES);
    }
    return slices;
  }

  /**
   * Sorts the surface by a value and enters the mean of each slice. The mean difference of two such
   * rows is about the earth mover's distance of the distributions.
   */
  private static void slice(double[] values, double[] areas, float[] slices, int offset) {
    var order = new long[values.length];
    for (int vertex = 0; vertex < order.length; vertex++) {
      order[vertex] = Math.round(values[vertex] * 1e6) << 32 | vertex;
    }
    Arrays.sort(order);
    double from = 0;
    for (long entry : order) {
      int vertex = (int) entry;
      double to = from + areas[vertex] * SLICES;
      for (int slice = (int) from; slice < Math.min(to, SLICES); slice++) {
        double overlap = Math.min(to, slice + 1) - Math.max(from, slice);
        slices[offset + slice] += (float) (overlap * values[vertex]);
      }
      from = to;
    }
  }
}
