package org.akin.mds.internal;

import java.util.function.DoubleUnaryOperator;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.stage.DistanceMatrix;
import org.akin.api.stage.Geodesics;
import org.akin.api.stage.Remesher;
import org.akin.api.stage.Spectra;
import org.akin.api.stage.Spectrum;
import org.akin.api.stage.Surface;
import org.akin.geometry.intrinsic.AffinitySpectrum;
import org.akin.geometry.intrinsic.LaplaceBeltrami;
import org.akin.geometry.intrinsic.Remeshing;
import org.akin.geometry.intrinsic.ShortestPaths;
import org.osgi.service.component.annotations.Component;

/** Offers the intrinsic algorithms of the geometry bundle to any descriptor. */
@Component
public final class IntrinsicGeometry implements Remesher, Geodesics, Spectra {
  @Override
  public Surface remesh(Mesh mesh, int vertices, Cancellation cancellation) {
    if (vertices < 200 || vertices > 10_000) {
      throw new IllegalArgumentException("a surface has 200 to 10,000 vertices, not " + vertices);
    }
    return Remeshing.of(mesh, vertices, cancellation);
  }

  @Override
  public DistanceMatrix distances(Surface surface, Cancellation cancellation) {
    return ShortestPaths.of(surface, cancellation);
  }

  @Override
  public Spectrum laplaceBeltrami(Surface surface, int count, Cancellation cancellation) {
    return LaplaceBeltrami.spectrum(surface, count, cancellation);
  }

  @Override
  public Spectrum affinity(
      Surface surface,
      DistanceMatrix distances,
      DoubleUnaryOperator affinity,
      int count,
      Cancellation cancellation) {
    return AffinitySpectrum.of(surface.vertexAreas(), distances, affinity, count, cancellation);
  }
}
