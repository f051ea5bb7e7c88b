package org.example.d2;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;
import org.osgi.service.component.annotations.Component;

/**
 * The D2 shape distribution of Osada, Funkhouser, Chazelle and Dobkin ("Shape Distributions",
 * 2002): a histogram of the distances between random points of the surface.
 *
 * <p>Distances know no pose, and dividing them by their mean removes the size.
 */
@Component
public final class D2Descriptor implements Descriptor<float[]> {
  private static final int PAIRS = 50_000;
  private static final int BINS = 48;
  private static final double BINS_TO_THE_MEAN = 16;

  @Override
  public String id() {
    return "d2";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public String description() {
    return "Distances between surface points: a quick, rough example.";
  }

  @Override
  public float[] describe(Mesh mesh, Cancellation cancellation) {
    // A fixed seed, and no state in the descriptor: the same mesh gives the same bytes.
    var surface = new SurfacePoints(mesh, new Random(1));
    var distances = new double[PAIRS];
    for (int i = 0; i < PAIRS; i++) {
      cancellation.check();
      distances[i] = surface.next().distanceTo(surface.next());
    }
    double mean = Arrays.stream(distances).sum() / PAIRS;
    var histogram = new float[BINS];
    for (double distance : distances) {
      histogram[Math.min(BINS - 1, (int) (distance / mean * BINS_TO_THE_MEAN))] += 1f / PAIRS;
    }
    return histogram;
  }

  @Override
  public byte[] encode(float[] histogram) {
    ByteBuffer bytes = ByteBuffer.allocate(BINS * Float.BYTES);
    bytes.asFloatBuffer().put(histogram);
    return bytes.array();
  }

  @Override
  public float[] decode(byte[] bytes) {
    var histogram = new float[BINS];
    ByteBuffer.wrap(bytes).asFloatBuffer().get(histogram);
    return histogram;
  }

  @Override
  public double distance(float[] query, float[] candidate) {
    double sum = 0;
    for (int bin = 0; bin < BINS; bin++) {
      sum += Math.abs(query[bin] - candidate[bin]);
    }
    return sum;
  }

  /** Histograms that differ in a twentieth of their pairs score one half. */
  @Override
  public double score(double distance) {
    return 1 / (1 + 10 * distance);
  }
}
