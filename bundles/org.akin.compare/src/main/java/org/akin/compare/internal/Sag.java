package org.akin.compare.internal;

import org.akin.api.Mesh;
import org.akin.geometry.Triangle;
import org.joml.Vector3d;

/**
 * How far the true surface may lie from each triangle of a mesh.
 *
 * <p>A triangle has two figures. Its <em>error</em> is its own chord error, and 0 if it is flat.
 * Its <em>reach</em> is how far it may lie from a curved surface: a flat face's outline is a
 * polygon where the part's is a curve, so it reaches as far as its curved neighbours err.
 *
 * <p>Where the reader gave no errors they are estimated. A facet of width w that meets the next at
 * a small angle θ stands for an arc that rises wθ/8 above it. A facet much wider than its neighbour
 * is a flat face that runs into a fillet, and gets nothing from that crease.
 */
final class Sag {
  /** Triangles that meet at no more than this angle form one facet. */
  static final double COPLANAR = Math.toRadians(0.3);

  /** A reader measures its error at a few points of each triangle. */
  private static final float MEASURED_MARGIN = 1.25f;

  /** For a facet that is bent one way; the wide end of a cone's facet errs more than its middle. */
  private static final float RULED_MARGIN = 1.5f;

  /** For a facet that is bent both ways; a sphere's equilateral triangle needs 3.3. */
  private static final float DOUBLY_CURVED_MARGIN = 3.5f;

  private static final double RULINGS_PARALLEL = Math.cos(Math.toRadians(20));
  private static final double FLAT_WIDTH_RATIO = 3.5;
  private static final double PLANE = 1 - 1e-4;

  private final float[] rises;
  private final float[] errors;
  private final float[] reaches;
  private final boolean measured;

  private Sag(float[] rises, float[] errors, float[] reaches, boolean measured) {
    this.rises = rises;
    this.errors = errors;
    this.reaches = reaches;
    this.measured = measured;
  }

  /** Takes a reader's chord errors. */
  static Sag measured(Mesh mesh, float[] rises) {
    var errors = new float[rises.length];
    for (int t = 0; t < errors.length; t++) {
      errors[t] = rises[t] * MEASURED_MARGIN;
    }
    float[] reaches = largestAround(mesh, errors);
    for (int t = 0; t < errors.length; t++) {
      reaches[t] = errors[t] > 0 ? errors[t] : reaches[t];
    }
    return new Sag(rises, errors, reaches, true);
  }

  /** Estimates the errors from the angles between facets. */
  static Sag estimated(Mesh mesh, Creases creases, Regions facets) {
    var rises = new float[facets.count()];
    var rulings = new Vector3d[facets.count()];
    var doublyCurved = new boolean[facets.count()];
    for (int crease = 0; crease < creases.count(); crease++) {
      int[] pair = {facets.of(creases.triangle(crease, 0)), facets.of(creases.triangle(crease, 1))};
      if (pair[0] == pair[1]) {
        continue;
      }
      Vector3d along = creases.direction(crease);
      double[] widths = {widthAcross(facets, pair[0], along), widthAcross(facets, pair[1], along)};
      for (int side = 0; side < 2; side++) {
        int facet = pair[side];
        if (widths[side] <= FLAT_WIDTH_RATIO * widths[1 - side]) {
          double width = Math.min(widths[side], 1.5 * widths[1 - side]);
          rises[facet] = Math.max(rises[facet], (float) (width * creases.angle(crease) / 8));
          rulings[facet] = rulings[facet] == null ? along : rulings[facet];
          doublyCurved[facet] |= Math.abs(rulings[facet].dot(along)) < RULINGS_PARALLEL;
        }
      }
    }
    var ownRises = new float[mesh.triangleCount()];
    var errors = new float[mesh.triangleCount()];
    float largest = 0;
    for (int t = 0; t < errors.length; t++) {
      int facet = facets.of(t);
      ownRises[t] = rises[facet];
      errors[t] = rises[facet] * (doublyCurved[facet] ? DOUBLY_CURVED_MARGIN : RULED_MARGIN);
      if (facets.normal(facet).length() < PLANE) {
        // A surface so finely meshed that it became one facet is still curved.
        errors[t] = Float.MIN_NORMAL;
      }
      largest = Math.max(largest, errors[t]);
    }
    float[] reaches = largestAround(mesh, errors);
    var triangle = new Triangle(mesh);
    for (int t = 0; t < errors.length; t++) {
      if (errors[t] == 0) {
        // A short arc gets a single facet, which no crease betrays; it errs no more than the rest.
        double arc = triangle.at(t).length() * Creases.SMOOTH / 8;
        reaches[t] = Math.max(reaches[t], (float) Math.min(largest, arc));
      } else if (!doublyCurved[facets.of(t)]) {
        reaches[t] = Math.min(reaches[t], 2 * errors[t]);
      }
    }
    return new Sag(ownRises, errors, reaches, false);
  }

  private static double widthAcross(Regions facets, int facet, Vector3d crease) {
    return facets.width(facet, facets.normal(facet).cross(crease));
  }

  /** Returns, for each triangle, the largest error of those that share a vertex with it. */
  private static float[] largestAround(Mesh mesh, float[] errors) {
    int[] indices = mesh.indices();
    var atVertex = new float[mesh.vertexCount()];
    for (int i = 0; i < indices.length; i++) {
      atVertex[indices[i]] = Math.max(atVertex[indices[i]], errors[i / 3]);
    }
    var around = new float[errors.length];
    for (int i = 0; i < indices.length; i++) {
      around[i / 3] = Math.max(around[i / 3], atVertex[indices[i]]);
    }
    return around;
  }

  boolean isCurved(int triangle) {
    return errors[triangle] > 0;
  }

  /** Returns the likely chord error, without the margin that makes it a bound. */
  double rise(int triangle) {
    return rises[triangle];
  }

  double error(int triangle) {
    return errors[triangle];
  }

  double reach(int triangle) {
    return reaches[triangle];
  }

  /** Returns how much of a gap to a triangle of another mesh one of these triangles can explain. */
  double explains(int triangle, Sag other, int otherTriangle) {
    if (other.isCurved(otherTriangle)) {
      return reaches[triangle];
    }
    return other.measured ? 0 : errors[triangle];
  }

  double largest() {
    float largest = 0;
    for (float error : errors) {
      largest = Math.max(largest, error);
    }
    return largest;
  }
}
