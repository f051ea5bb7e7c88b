package org.akin.descriptors.flexible.internal;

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
 * The eigenvalue descriptor of the {@link SpectralEmbedding}: the chi-square distance between the
 * roots of the 20 leading eigenvalues (the survey's equation 2).
 */
@Component(service = Descriptor.class, property = "id=spectral-evd")
public final class SpectralEvd implements VectorDescriptor {
  private static final int EIGENVALUES = 20;
  private static final double HALF_SCORE = 0.004;

  private final SpectralEmbedding embedding;

  @Activate
  public SpectralEvd(
      @Reference Remesher remesher, @Reference Geodesics geodesics, @Reference Spectra spectra) {
    embedding = new SpectralEmbedding(remesher, geodesics, spectra);
  }

  @Override
  public String id() {
    return "spectral-evd";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public String description() {
    return "Eigenvalues of the geodesic affinity matrix, for parts that bend";
  }

  @Override
  public double score(double distance) {
    return VectorDescriptor.score(distance, HALF_SCORE);
  }

  @Override
  public float[] describe(Mesh mesh, Cancellation cancellation) {
    Spectrum spectrum = embedding.of(mesh, EIGENVALUES, cancellation).spectrum();
    var roots = new float[EIGENVALUES];
    for (int k = 0; k < EIGENVALUES; k++) {
      roots[k] = (float) Math.sqrt(Math.abs(spectrum.value(k)));
    }
    return roots;
  }

  @Override
  public double distance(float[] query, float[] candidate) {
    return VectorDescriptor.chiSquare(query, candidate);
  }
}
