package org.akin.kernels.internal;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.akin.kernels.ImageFilters;

/** {@link ImageFilters} on the Vector API. */
public final class VectorImageFilters implements ImageFilters {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = FLOATS.length();
  private static final ImageFilters TAIL = new ScalarImageFilters();

  private VectorImageFilters() {}

  /** Returns the kernel as its interface, so that verifying a caller does not load this class. */
  public static ImageFilters create() {
    return new VectorImageFilters();
  }

  @Override
  public void convolve(
      float[] weights, int step, float[] in, int from, float[] out, int to, int length) {
    int i = 0;
    for (; i + 4 * LANES <= length; i += 4 * LANES) {
      convolveFour(weights, step, in, from + i, out, to + i);
    }
    TAIL.convolve(weights, step, in, from + i, out, to + i, length - i);
  }

  /** Four sums at once hide the latency of each. */
  private static void convolveFour(
      float[] weights, int step, float[] in, int from, float[] out, int to) {
    FloatVector centre = FloatVector.broadcast(FLOATS, weights[0]);
    FloatVector a = load(in, from).mul(centre);
    FloatVector b = load(in, from + LANES).mul(centre);
    FloatVector c = load(in, from + 2 * LANES).mul(centre);
    FloatVector d = load(in, from + 3 * LANES).mul(centre);
    for (int k = 1; k < weights.length; k++) {
      FloatVector weight = FloatVector.broadcast(FLOATS, weights[k]);
      int low = from - k * step;
      int high = from + k * step;
      a = a.add(load(in, low).add(load(in, high)).mul(weight));
      b = b.add(load(in, low + LANES).add(load(in, high + LANES)).mul(weight));
      c = c.add(load(in, low + 2 * LANES).add(load(in, high + 2 * LANES)).mul(weight));
      d = d.add(load(in, low + 3 * LANES).add(load(in, high + 3 * LANES)).mul(weight));
    }
    a.intoArray(out, to);
    b.intoArray(out, to + LANES);
    c.intoArray(out, to + 2 * LANES);
    d.intoArray(out, to + 3 * LANES);
  }

  @Override
  public void subtract(
      float[] a, int fromA, float[] b, int fromB, float[] out, int to, int length) {
    int bound = FLOATS.loopBound(length);
    for (int i = 0; i < bound; i += LANES) {
      load(a, fromA + i).sub(load(b, fromB + i)).intoArray(out, to + i);
    }
    TAIL.subtract(a, fromA + bound, b, fromB + bound, out, to + bound, length - bound);
  }

  @Override
  public int extrema(float[] image, int width, int from, int length, float threshold, int[] found) {
    int count = 0;
    for (int i = from; i < from + length; i += LANES) {
      int left = from + length - i;
      long lanes = left < LANES ? (1L << left) - 1 : candidates(image, width, i, threshold);
      for (; lanes != 0; lanes &= lanes - 1) {
        int pixel = i + Long.numberOfTrailingZeros(lanes);
        if (ScalarImageFilters.isExtreme(image, width, pixel, threshold)) {
          found[count++] = pixel;
        }
      }
    }
    return count;
  }

  /** Returns a bit for each strong pixel that none of its four neighbours exceeds in magnitude. */
  private static long candidates(float[] image, int width, int i, float threshold) {
    FloatVector value = load(image, i);
    FloatVector left = load(image, i - 1);
    FloatVector right = load(image, i + 1);
    FloatVector below = load(image, i - width);
    FloatVector above = load(image, i + width);
    FloatVector limit = FloatVector.broadcast(FLOATS, threshold);
    var high = limit.lt(value).and(right.lt(value)).and(above.lt(value));
    var low = value.lt(limit.neg()).and(value.lt(right)).and(value.lt(above));
    return high.andNot(value.lt(left).or(value.lt(below)))
        .or(low.andNot(left.lt(value).or(below.lt(value))))
        .toLong();
  }

  private static FloatVector load(float[] array, int at) {
    return FloatVector.fromArray(FLOATS, array, at);
  }
}
