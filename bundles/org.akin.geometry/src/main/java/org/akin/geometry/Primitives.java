package org.akin.geometry;

import java.util.Arrays;
import org.akin.api.Mesh;

/** Simple closed meshes, wound outward. */
public final class Primitives {
  private static final int[] BOX_TRIANGLES = {
    0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3,
    5, 3, 7, 5
  };

  private Primitives() {}

  /** Returns a box from the origin to the given corner. */
  public static Mesh box(double x, double y, double z) {
    var positions = new float[24];
    for (int corner = 0; corner < 8; corner++) {
      positions[3 * corner] = (float) (x * (corner & 1));
      positions[3 * corner + 1] = (float) (y * ((corner >> 1) & 1));
      positions[3 * corner + 2] = (float) (z * (corner >> 2));
    }
    return new Mesh(positions, BOX_TRIANGLES);
  }

  /** Returns a cylinder that stands on the origin, along z. */
  public static Mesh cylinder(double radius, double height, int segments) {
    return revolve(segments, 0, 0, radius, 0, radius, height, 0, height);
  }

  /** Returns a sphere about the origin, with {@code segments} facets round its equator. */
  public static Mesh sphere(double radius, int segments) {
    int rings = segments / 2;
    var profile = new double[2 * (rings + 1)];
    for (int i = 0; i <= rings; i++) {
      profile[2 * i] = i == rings ? 0 : radius * Math.sin(Math.PI * i / rings);
      profile[2 * i + 1] = -radius * Math.cos(Math.PI * i / rings);
    }
    return revolve(segments, profile);
  }

  /**
   * Turns a closed profile about the z axis.
   *
   * @param profile radius and z of each corner, counter-clockwise; a radius of 0 lies on the axis
   */
  public static Mesh revolve(int segments, double... profile) {
    int corners = profile.length / 2;
    var first = new int[corners + 1];
    for (int i = 0; i < corners; i++) {
      first[i + 1] = first[i] + (profile[2 * i] == 0 ? 1 : segments);
    }
    var positions = new float[3 * first[corners]];
    var indices = new int[6 * corners * segments];
    int used = 0;
    for (int i = 0; i < corners; i++) {
      int next = (i + 1) % corners;
      int here = first[i + 1] - first[i];
      int there = first[next + 1] - first[next];
      for (int s = 0; s < segments; s++) {
        int a = first[i] + s % here;
        positions[3 * a] = (float) (profile[2 * i] * Math.cos(Math.TAU * s / segments));
        positions[3 * a + 1] = (float) (profile[2 * i] * Math.sin(Math.TAU * s / segments));
        positions[3 * a + 2] = (float) profile[2 * i + 1];
        int across = first[next] + (s + 1) % there;
        if (here > 1) {
          indices[used++] = a;
          indices[used++] = first[i] + (s + 1) % here;
          indices[used++] = across;
        }
        if (there > 1) {
          indices[used++] = a;
          indices[used++] = across;
          indices[used++] = first[next] + s;
        }
      }
    }
    return new Mesh(positions, Arrays.copyOf(indices, used));
  }
}
