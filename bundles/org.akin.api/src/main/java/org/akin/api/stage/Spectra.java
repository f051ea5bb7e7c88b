package org.akin.api.stage;

import java.util.function.DoubleUnaryOperator;
import org.akin.api.Cancellation;

/**
 * Finds the eigenvalues and eigenfunctions of operators on a surface. Each eigenfunction's square
 * has the integral 1, so that neither they nor the eigenvalues depend on the number of vertices.
 */
public interface Spectra {
  /**
   * Returns the smallest eigenvalues of the Laplace-Beltrami operator, rising. The first is 0.
   * Borders are free (the Neumann condition).
   */
  Spectrum laplaceBeltrami(Surface surface, int count, Cancellation cancellation);

  /**
   * Returns the eigenvalues of an affinity matrix that are largest in magnitude, largest first.
   *
   * @param distances between the vertices of the surface
   * @param affinity turns the distance of two points into their entry of the matrix
   */
  Spectrum affinity(
      Surface surface,
      DistanceMatrix distances,
      DoubleUnaryOperator affinity,
      int count,
      Cancellation cancellation);
}
