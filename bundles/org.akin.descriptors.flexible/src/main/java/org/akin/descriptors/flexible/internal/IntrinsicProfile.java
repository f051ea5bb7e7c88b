package org.akin.descriptors.flexible.internal;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.akin.api.Cancellation;
import org.akin.api.stage.DistanceMatrix;
import org.akin.api.stage.Spectra;
import org.akin.api.stage.Spectrum;
import org.akin.api.stage.Surface;
import org.akin.api.stage.VectorDescriptor;

/**
 * Four rows of {@link SpectralFeatures} that bending leaves as they are: the Laplace-Beltrami
 * eigenvalues, those of the geodesic distance matrix (Smeets and others, 2009), and the
 * distributions of heat and of waves. They count equally in the distance.
 */
final class IntrinsicProfile {
  private static final int GEODESIC_VALUES = 40;

  /**
   * One row of the profile.
   *
   * @param unit its median distance between models of the SHREC'11 non-rigid set
   */
  private record Row(int length, double unit) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(SpectralFeatures.VIBRATIONS, 0.17),
          new Row(GEODESIC_VALUES, 0.143),
          new Row(SpectralFeatures.HEAT_STEPS * SpectralFeatures.SLICES, 0.059),
          new Row(SpectralFeatures.WAVE_BANDS * SpectralFeatures.SLICES, 0.086));

  private static final int LENGTH = ROWS.stream().mapToInt(Row::length).sum();
  static final int BYTES = Float.BYTES * LENGTH;

  /** The angle on a shortlist vector's circles for one unit. */
  private static final double TURN = 0.5;

  /** The rows one after the other, each in its unit. */
  private final float[] numbers;

  private IntrinsicProfile(float[] numbers) {
    this.numbers = numbers;
  }

  static IntrinsicProfile of(
      Surface surface, DistanceMatrix distances, Spectra spectra, Cancellation cancellation) {
    Spectrum vibrations =
        spectra.laplaceBeltrami(surface, SpectralFeatures.VIBRATIONS + 1, cancellation);
    Spectrum geodesics =
        spectra.affinity(
            surface, distances, DoubleUnaryOperator.identity(), GEODESIC_VALUES, cancellation);
    List<float[]> rows =
        List.of(
            SpectralFeatures.logarithms(vibrations, 1),
            SpectralFeatures.logarithms(geodesics, 0),
            SpectralFeatures.heat(vibrations, surface.vertexAreas()),
            SpectralFeatures.waves(vibrations, surface.vertexAreas()));
    var numbers = new float[LENGTH];
    int at = 0;
    for (int row = 0; row < rows.size(); row++) {
      for (float number : rows.get(row)) {
        numbers[at++] = (float) (number / ROWS.get(row).unit());
      }
    }
    return new IntrinsicProfile(numbers);
  }

  static IntrinsicProfile decode(byte[] bytes) {
    return new IntrinsicProfile(VectorDescriptor.numbers(bytes));
  }

  byte[] encode() {
    return VectorDescriptor.bytes(numbers);
  }

  /** Returns the mean over the rows of their mean differences: about 1 for unrelated shapes. */
  double distance(IntrinsicProfile other) {
    double total = 0;
    int at = 0;
    for (Row row : ROWS) {
      double sum = 0;
      for (int end = at + row.length(); at < end; at++) {
        sum += Math.abs(numbers[at] - other.numbers[at]);
      }
      total += sum / row.length();
    }
    return total / ROWS.size();
  }

  /**
   * Lays each number on a circle. All such vectors have one norm, and a dot product sums the
   * cosines of the differences.
   */
  byte[] shortlistVector() {
    var vector = new byte[2 * LENGTH];
    for (int i = 0; i < LENGTH; i++) {
      vector[2 * i] = (byte) Math.round(Byte.MAX_VALUE * StrictMath.cos(TURN * numbers[i]));
      vector[2 * i + 1] = (byte) Math.round(Byte.MAX_VALUE * StrictMath.sin(TURN * numbers[i]));
    }
    return vector;
  }
}
