package org.akin.compare.internal;

import java.util.stream.IntStream;
import org.akin.api.Mesh;
import org.akin.geometry.Triangle;

/**
 * How far the true surface may lie from each triangle of a mesh. A triangle has three figures:
 *
 * <ul>
 *   <li>Its <em>rise</em> is its likely chord error, and 0 if it is flat.
 *   <li>Its <em>error</em> is a bound on that. A facet that seems flat has one if it might be a
 *       short arc, which a mesher does not divide.
 *   <li>Its <em>reach</em> is how far it may lie from a curved surface. A flat face's outline is a
 *       polygon where the part's is a curve, so it reaches as far as its neighbours err.
 * </ul>
 */
final class Sag {
  /** For errors that a reader has measured at a few points, and for a cylinder's even strips. */
  private static final float SURE_MARGIN = 1.25f;

  private static final float UNSURE_MARGIN = 2.4f;

  /** The mesher's limit is guessed from the rise that this share of curved triangles keep to. */
  private static final double TYPICAL = 0.95;

  /** The smallest share of its facet that a triangle of an undivided arc has. */
  private static final double ARC_SHARE = 0.2;

  private final float[] rises;
  private final float[] errors;
  private final float[] reaches;

  private Sag(Mesh mesh, float[] rises, float[] errors) {
    this.rises = rises;
    this.errors = errors;
    reaches = largestAround(mesh, errors);
    for (int t = 0; t < rises.length; t++) {
      reaches[t] = isCurved(t) ? errors[t] : reaches[t];
    }
  }

  /** Takes a reader's chord errors. */
  static Sag measured(Mesh mesh, float[] rises) {
    var errors = new float[rises.length];
    for (int t = 0; t < rises.length; t++) {
      errors[t] = SURE_MARGIN * rises[t];
    }
    return new Sag(mesh, rises, errors);
  }

  /**
   * Estimates the errors from the angles between facets. Those are exact for even strips. Elsewhere
   * they are noisy, so the neighbours and the mesher's limit count too.
   */
  static Sag estimated(Mesh mesh, Creases creases, Regions facets) {
    var estimate = new FacetRises(mesh, creases, facets);
    float[] rises = estimate.ofTriangles();
    float[] around = largestAround(mesh, rises);
    double limit = meshersLimit(rises);
    var errors = new float[rises.length];
    var triangle = new Triangle(mesh);
    for (int t = 0; t < rises.length; t++) {
      int facet = facets.of(t);
      double share = triangle.at(t).area() / facets.area(facet);
      double unseen = Math.min(limit, triangle.length() * Creases.SMOOTH / 4);
      if (rises[t] == 0) {
        errors[t] = share >= ARC_SHARE ? (float) unseen : 0;
      } else if (estimate.isEvenStrip(facet) && share < 0.99) {
        errors[t] = around[t] * (around[t] <= 1.1 * rises[t] ? SURE_MARGIN : UNSURE_MARGIN);
      } else {
        errors[t] = (float) Math.max(UNSURE_MARGIN * around[t], unseen);
      }
    }
    return new Sag(mesh, rises, errors);
  }

  private static double meshersLimit(float[] rises) {
    double[] sorted =
        IntStream.range(0, rises.length)
            .mapToDouble(t -> rises[t])
            .filter(rise -> rise > 0)
            .sorted()
            .toArray();
    return sorted.length == 0
        ? 0
        : Math.min(1.5 * sorted[sorted.length - 1], 3 * sorted[(int) (TYPICAL * sorted.length)]);
  }

  /** Returns, for each triangle, the largest value of those that share a vertex with it. */
  private static float[] largestAround(Mesh mesh, float[] values) {
    int[] indices = mesh.indices();
    var atVertex = new float[mesh.vertexCount()];
    for (int i = 0; i < indices.length; i++) {
      atVertex[indices[i]] = Math.max(atVertex[indices[i]], values[i / 3]);
    }
    var around = new float[values.length];
    for (int i = 0; i < indices.length; i++) {
      around[i / 3] = Math.max(around[i / 3], atVertex[indices[i]]);
    }
    return around;
  }

  boolean isCurved(int triangle) {
    return rises[triangle] > 0;
  }

  double rise(int triangle) {
    return rises[triangle];
  }

  double error(int triangle) {
    return errors[triangle];
  }

  /** Returns how much of a gap to a triangle of another mesh one of these triangles can explain. */
  double explains(int triangle, Sag other, int otherTriangle) {
    return isCurved(triangle) || other.isCurved(otherTriangle) ? reaches[triangle] : 0;
  }

  /** Returns the largest error. */
  double largest() {
    float largest = 0;
    for (float error : errors) {
      largest = Math.max(largest, error);
    }
    return largest;
  }
}
