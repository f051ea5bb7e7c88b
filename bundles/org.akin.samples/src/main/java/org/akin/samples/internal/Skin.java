package org.akin.samples.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.akin.api.Mesh;
import org.akin.geometry.Polygons;
import org.akin.geometry.Weld;

/** The surface of a solid, put together from walls and flat faces that meet at shared rings. */
final class Skin {
  private final Weld vertices = new Weld(1024);
  private final IntStream.Builder corners = IntStream.builder();

  /** Returns a flat part with holes through it. */
  static Mesh plate(double thickness, Ring outline, List<Ring> holes) {
    return new Skin()
        .face(outline.reversed(), holes)
        .walls(outline, outline.raised(thickness))
        .face(outline.raised(thickness), raised(holes, thickness))
        .bores(holes, raised(holes, thickness))
        .mesh();
  }

  static List<Ring> raised(List<Ring> rings, double z) {
    return rings.stream().map(ring -> ring.raised(z)).toList();
  }

  /**
   * Joins each ring to the next, which has as many points. The walls face outward where the rings
   * rise, down where they widen, up where they narrow and inward where they sink.
   */
  Skin walls(Ring... rings) {
    for (int i = 1; i < rings.length; i++) {
      int[] from = numbers(rings[i - 1]);
      int[] to = numbers(rings[i]);
      for (int here = 0; here < from.length; here++) {
        int next = (here + 1) % from.length;
        corners.add(from[here]).add(from[next]).add(to[next]);
        corners.add(from[here]).add(to[next]).add(to[here]);
      }
    }
    return this;
  }

  /** Adds the walls of holes. */
  Skin bores(List<Ring> bottoms, List<Ring> tops) {
    for (int i = 0; i < bottoms.size(); i++) {
      walls(tops.get(i), bottoms.get(i));
    }
    return this;
  }

  /** Adds a flat face, seen from the side where its outline runs counter-clockwise. */
  Skin face(Ring outline, List<Ring> holes) {
    int[] outer = numbers(outline);
    List<int[]> inner = holes.stream().map(this::numbers).toList();
    Arrays.stream(Polygons.triangulate(vertices.positions(), outer, inner)).forEach(corners);
    return this;
  }

  Skin face(Ring outline, Ring... holes) {
    return face(outline, List.of(holes));
  }

  Mesh mesh() {
    return new Mesh(vertices.positions(), corners.build().toArray());
  }

  private int[] numbers(Ring ring) {
    return ring.points().stream()
        .mapToInt(p -> vertices.vertex((float) p.x(), (float) p.y(), (float) p.z()))
        .toArray();
  }
}
