package org.akin.descriptors.flexible.internal;

import java.util.Arrays;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.stage.Geodesics;
import org.akin.api.stage.Remesher;
import org.akin.api.stage.Spectra;
import org.akin.api.stage.Spectrum;
import org.akin.api.stage.VectorDescriptor;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * The correspondence cost of the {@link SpectralEmbedding}: how far each point of one embedding is
 * from the nearest of the other (the survey's equation 3). The embedding leaves out the first,
 * nearly constant eigenvector and scales the others by the roots of their eigenvalues.
 *
 * <p>Departures: it keeps {@value #POINTS} evenly spread points, and the cost is their mean over
 * both directions. An eigenvector's sign is arbitrary, so the cheapest choice of signs counts.
 */
@Component(service = Descriptor.class, property = "id=spectral-ccd")
public final class SpectralCcd implements VectorDescriptor {
  private static final int POINTS = 96;
  private static final int DIMENSIONS = 3;
  private static final double HALF_SCORE = 0.056;

  private final SpectralEmbedding embedding;

  @Activate
  public SpectralCcd(
      @Reference Remesher remesher, @Reference Geodesics geodesics, @Reference Spectra spectra) {
    embedding = new SpectralEmbedding(remesher, geodesics, spectra);
  }

  @Override
  public String id() {
    return "spectral-ccd";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public String description() {
    return "Matching points of the spectral embedding, for parts that bend";
  }

  @Override
  public double score(double distance) {
    return VectorDescriptor.score(distance, HALF_SCORE);
  }

  /** Returns the first coordinate of all points, then the second, and so on. */
  @Override
  public float[] describe(Mesh mesh, Cancellation cancellation) {
    SpectralEmbedding.Result result = embedding.of(mesh, DIMENSIONS + 1, cancellation);
    Spectrum spectrum = result.spectrum();
    int[] points = result.distances().farthestPoints(POINTS);
    var coordinates = new float[DIMENSIONS * POINTS];
    for (int i = 0; i < coordinates.length; i++) {
      int k = 1 + i / POINTS;
      coordinates[i] =
          (float) (Math.sqrt(Math.abs(spectrum.value(k))) * spectrum.vector(k)[points[i % POINTS]]);
    }
    return coordinates;
  }

  @Override
  public double distance(float[] query, float[] candidate) {
    float[][] others = new float[DIMENSIONS][];
    Arrays.setAll(others, k -> Arrays.copyOfRange(candidate, k * POINTS, (k + 1) * POINTS));
    double cheapest = Double.MAX_VALUE;
    for (int signs = 0; signs < 1 << DIMENSIONS; signs++) {
      cheapest = Math.min(cheapest, cost(query, signs, others, cheapest));
    }
    return cheapest / (2 * POINTS);
  }

  /** Returns the sum of both directions, or any number above the bound once it is passed. */
  private static double cost(float[] query, int signs, float[][] others, double bound) {
    var squares = new float[POINTS];
    var backward = new float[POINTS];
    Arrays.fill(backward, Float.MAX_VALUE);
    double forward = 0;
    for (int point = 0; point < POINTS && forward <= bound; point++) {
      Arrays.fill(squares, 0);
      for (int k = 0; k < DIMENSIONS; k++) {
        float coordinate = query[k * POINTS + point] * ((signs >> k & 1) == 0 ? 1 : -1);
        float[] other = others[k];
        for (int i = 0; i < POINTS; i++) {
          squares[i] += (other[i] - coordinate) * (other[i] - coordinate);
        }
      }
      float nearest = Float.MAX_VALUE;
      for (int i = 0; i < POINTS; i++) {
        nearest = Math.min(nearest, squares[i]);
        backward[i] = Math.min(backward[i], squares[i]);
      }
      forward += Math.sqrt(nearest);
    }
    double back = 0;
    for (float square : backward) {
      back += Math.sqrt(square);
    }
    return forward + back;
  }
}
