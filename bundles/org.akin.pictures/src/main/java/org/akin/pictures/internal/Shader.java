package org.akin.pictures.internal;

import org.akin.api.picture.Colouring;
import org.akin.api.picture.Scene;

/** Lights a point of a triangle with lamps that move with the eye: a key, a fill and a glint. */
final class Shader {
  private final Projection mesh;
  private final Colouring colouring;
  private final SmoothNormals normals;
  private final double[] weights = new double[3];

  Shader(Projection mesh, Scene scene) {
    this.mesh = mesh;
    colouring = scene.colouring();
    normals = new SmoothNormals(mesh);
  }

  /** Returns the colour that an edge gives to a lit colour. */
  static int inked(int colour) {
    return ((colour >> 2) & 0x3F3F3F) + 0x080C14;
  }

  int colour(int triangle, double x, double y) {
    locate(triangle, x, y);
    float[] corners = normals.of(triangle);
    double nx = blend(corners[0], corners[3], corners[6]);
    double ny = blend(corners[1], corners[4], corners[7]);
    double nz = blend(corners[2], corners[5], corners[8]);
    double scale = 1 / Math.sqrt(nx * nx + ny * ny + nz * nz);
    double key = Math.max(0, scale * (-0.42 * nx - 0.48 * ny + 0.77 * nz));
    double fill = Math.max(0, scale * (0.6 * nx + 0.3 * ny + 0.74 * nz));
    double glint = Math.max(0, scale * (-0.22 * nx - 0.26 * ny + 0.94 * nz));
    for (int squarings = 0; squarings < 5; squarings++) {
      glint *= glint;
    }
    double light = 0.45 + 0.62 * key + 0.2 * fill;
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      colour |= Math.min(255, (int) (light * channel(triangle, shift) + 30 * glint)) << shift;
    }
    return colour;
  }

  private double channel(int triangle, int shift) {
    return switch (colouring) {
      case Colouring.Plain plain -> (plain.colour() >> shift) & 0xFF;
      case Colouring.ByTriangle flat -> (flat.colours().applyAsInt(triangle) >> shift) & 0xFF;
      case Colouring.ByVertex smooth ->
          blend(
              (smooth.colours().applyAsInt(mesh.vertex(triangle, 0)) >> shift) & 0xFF,
              (smooth.colours().applyAsInt(mesh.vertex(triangle, 1)) >> shift) & 0xFF,
              (smooth.colours().applyAsInt(mesh.vertex(triangle, 2)) >> shift) & 0xFF);
    };
  }

  /** Finds the barycentric weights of a point inside a triangle. */
  private void locate(int triangle, double x, double y) {
    double total = 0;
    for (int corner = 0; corner < 3; corner++) {
      int a = (corner + 1) % 3;
      int b = (corner + 2) % 3;
      double area =
          (mesh.at(triangle, a, 0) - x) * (mesh.at(triangle, b, 1) - y)
              - (mesh.at(triangle, b, 0) - x) * (mesh.at(triangle, a, 1) - y);
      weights[corner] = Math.abs(area) + 1e-12;
      total += weights[corner];
    }
    for (int corner = 0; corner < 3; corner++) {
      weights[corner] /= total;
    }
  }

  private double blend(double first, double second, double third) {
    return weights[0] * first + weights[1] * second + weights[2] * third;
  }
}
