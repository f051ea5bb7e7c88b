package org.akin.descriptors.flexible.internal;

import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.stage.Remesher;
import org.akin.api.stage.Spectra;
import org.akin.api.stage.Surface;
import org.akin.api.stage.VectorDescriptor;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * The first 50 positive eigenvalues of the Laplace-Beltrami operator, for a surface of area 1:
 * Reuter, Wolter and Peinecke, "Laplace-Beltrami spectra as Shape-DNA" (2006).
 *
 * <p>Departures: the finite elements are linear, and the distance is the mean difference of the
 * eigenvalues' logarithms. The Euclidean distance lets the high ones drown the low.
 */
@Component(service = Descriptor.class, property = "id=shape-dna")
public final class ShapeDna implements VectorDescriptor {
  private static final double HALF_SCORE = 0.075;

  private final Remesher remesher;
  private final Spectra spectra;

  @Activate
  public ShapeDna(@Reference Remesher remesher, @Reference Spectra spectra) {
    this.remesher = remesher;
    this.spectra = spectra;
  }

  @Override
  public String id() {
    return "shape-dna";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public String description() {
    return "The Laplace-Beltrami spectrum: small and quick, for parts that bend";
  }

  @Override
  public float[] describe(Mesh mesh, Cancellation cancellation) {
    Surface surface = remesher.remesh(mesh, Remesher.USUAL_VERTICES, cancellation);
    return SpectralFeatures.logarithms(
        spectra.laplaceBeltrami(surface, SpectralFeatures.VIBRATIONS + 1, cancellation), 1);
  }

  @Override
  public double distance(float[] query, float[] candidate) {
    return VectorDescriptor.meanDifference(query, candidate);
  }

  @Override
  public double score(double distance) {
    return VectorDescriptor.score(distance, HALF_SCORE);
  }
}
