package org.akin.mds.internal;

import java.util.function.DoubleUnaryOperator;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.stage.CanonicalForms;
import org.akin.api.stage.DistanceMatrix;
import org.akin.api.stage.Geodesics;
import org.akin.api.stage.Remesher;
import org.akin.api.stage.Surface;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Canonical forms after Elad and Kimmel (2003): remesh, measure the geodesics, embed them in space.
 *
 * <p>SMACOF starts from the part as it stands. That keeps its handedness and the order of its limbs
 * round the body, which a start from classical scaling leaves to chance.
 */
@Component
public final class MultidimensionalScaling implements CanonicalForms {
  private final Remesher remesher;
  private final Geodesics geodesics;

  @Activate
  public MultidimensionalScaling(@Reference Remesher remesher, @Reference Geodesics geodesics) {
    this.remesher = remesher;
    this.geodesics = geodesics;
  }

  @Override
  public Mesh of(Mesh mesh, Method method, Cancellation cancellation) {
    Surface surface = remesher.remesh(mesh, Remesher.USUAL_VERTICES, cancellation);
    return of(surface, geodesics.distances(surface, cancellation), method, cancellation);
  }

  @Override
  public Mesh of(
      Surface surface, DistanceMatrix distances, Method method, Cancellation cancellation) {
    double[] areas = surface.vertexAreas();
    float[][] axes =
        switch (method) {
          case SMACOF -> new Smacof(distances, areas, cancellation).minimise(axes(surface.mesh()));
          case CLASSICAL -> ClassicalScaling.embed(distances, areas, cancellation);
        };
    var positions = new float[3 * areas.length];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = axes[i % 3][i / 3];
    }
    return new Mesh(positions, surface.mesh().indices());
  }

  private static float[][] axes(Mesh mesh) {
    var axes = new float[3][mesh.vertexCount()];
    for (int i = 0; i < mesh.positions().length; i++) {
      axes[i % 3][i / 3] = mesh.positions()[i];
    }
    return axes;
  }

  @Override
  public <S> Descriptor<S> wrap(Descriptor<S> rigid, DoubleUnaryOperator score) {
    return CanonicalFormDescriptor.of(this, Method.SMACOF, rigid, score);
  }
}
