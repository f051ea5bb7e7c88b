package org.akin.pictures.internal;

import java.util.Arrays;

/**
 * The nearest triangle at each sample, and the samples that lie on an edge. Edges are found in the
 * image, where the surface ends, folds or steps, so a polygon soup is drawn as well as a solid.
 */
final class Visibility {
  static final int BACKGROUND = -1;

  /** Triangles whose normals have a smaller cosine than this meet in a sharp edge. */
  static final double CREASE = Math.cos(Math.toRadians(33));

  /** Neighbouring samples this many samples off each other's plane lie across a step. */
  private static final double STEP = 1.2;

  private final Projection mesh;
  private final int width;
  private final int height;
  private final int[] triangles;
  private final float[] depths;
  private final boolean[] edges;

  Visibility(Projection mesh, int width, int height) {
    this.mesh = mesh;
    this.width = width;
    this.height = height;
    triangles = new int[width * height];
    depths = new float[triangles.length];
    edges = new boolean[triangles.length];
    Arrays.fill(triangles, BACKGROUND);
    Arrays.fill(depths, Float.NEGATIVE_INFINITY);
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      if (mesh.normal(triangle, 2) > 1e-6) {
        draw(triangle);
      }
    }
    for (int y = 0; y < height - 1; y++) {
      for (int sample = y * width; sample < (y + 1) * width - 1; sample++) {
        markIfEdge(sample, 1, 0);
        markIfEdge(sample, 0, 1);
      }
    }
  }

  int triangle(int x, int y) {
    return triangles[y * width + x];
  }

  boolean isEdge(int x, int y) {
    return edges[y * width + x];
  }

  /** Fills row by row, so that a long thin triangle costs its area and not its box. */
  private void draw(int triangle) {
    double y0 = mesh.at(triangle, 0, 1);
    double y1 = mesh.at(triangle, 1, 1);
    double y2 = mesh.at(triangle, 2, 1);
    int top = firstSample(Math.min(y0, Math.min(y1, y2)), height);
    int bottom = firstSample(Math.max(y0, Math.max(y1, y2)), height);
    double slopeX = -mesh.normal(triangle, 0) / mesh.normal(triangle, 2);
    double slopeY = -mesh.normal(triangle, 1) / mesh.normal(triangle, 2);
    double atOrigin = mesh.at(triangle, 0, 2) - slopeX * mesh.at(triangle, 0, 0) - slopeY * y0;
    for (int row = top; row < bottom; row++) {
      double y = row + 0.5;
      double left = Double.POSITIVE_INFINITY;
      double right = Double.NEGATIVE_INFINITY;
      for (int corner = 0; corner < 3; corner++) {
        double x = crossing(triangle, corner, y);
        left = x < left ? x : left;
        right = x > right ? x : right;
      }
      int end = firstSample(right, width);
      for (int column = firstSample(left, width); column < end; column++) {
        float depth = (float) (atOrigin + slopeX * (column + 0.5) + slopeY * y);
        if (depth > depths[row * width + column]) {
          depths[row * width + column] = depth;
          triangles[row * width + column] = triangle;
        }
      }
    }
  }

  /** Returns where the side after a corner crosses a row, or NaN; the same for both its faces. */
  private double crossing(int triangle, int corner, double y) {
    int next = corner == 2 ? 0 : corner + 1;
    boolean downward = mesh.at(triangle, corner, 1) < mesh.at(triangle, next, 1);
    int upper = downward ? corner : next;
    int lower = downward ? next : corner;
    double top = mesh.at(triangle, upper, 1);
    double bottom = mesh.at(triangle, lower, 1);
    if (y < top || y >= bottom) {
      return Double.NaN;
    }
    double x = mesh.at(triangle, upper, 0);
    return x + (mesh.at(triangle, lower, 0) - x) * (y - top) / (bottom - top);
  }

  private static int firstSample(double from, int count) {
    return Math.clamp((long) Math.ceil(from - 0.5), 0, count);
  }

  private void markIfEdge(int sample, int dx, int dy) {
    int neighbour = sample + dx + dy * width;
    int one = triangles[sample];
    int other = triangles[neighbour];
    if (one == other) {
      return;
    }
    if (one == BACKGROUND || other == BACKGROUND) {
      // Both samples of an outline lie on the part, so that it is as wide as any other edge.
      int rim = one == BACKGROUND ? neighbour : sample;
      int inward = one == BACKGROUND ? neighbour - sample : sample - neighbour;
      edges[rim] = true;
      edges[Math.clamp((long) rim + inward, 0, edges.length - 1)] = true;
      return;
    }
    double dz = depths[neighbour] - depths[sample];
    if (mesh.cosine(one, other) < CREASE
        || Math.max(offPlane(one, dx, dy, dz), offPlane(other, dx, dy, dz)) > STEP) {
      edges[sample] = true;
      edges[neighbour] = true;
    }
  }

  private double offPlane(int triangle, int dx, int dy, double dz) {
    return Math.abs(
        mesh.normal(triangle, 0) * dx
            + mesh.normal(triangle, 1) * dy
            + mesh.normal(triangle, 2) * dz);
  }
}
