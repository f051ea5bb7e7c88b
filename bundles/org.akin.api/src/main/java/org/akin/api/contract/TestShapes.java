package org.akin.api.contract;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.akin.api.Mesh;
import org.akin.api.Transform;

/** The meshes that {@link DescriptorContract} tries. */
final class TestShapes {
  /** Turns about all three axes by the angles of 3-4-5 triangles, enlarges and moves. */
  static final Transform POSE =
      new Transform(0.6, -0.8, 0, 0, 0.8, 0.6, 0, 0, 0, 0, 1, 0)
          .then(new Transform(1, 0, 0, 0, 0, 0.8, -0.6, 0, 0, 0.6, 0.8, 0))
          .then(new Transform(-0.6, 0, 0.8, 0, 0, 1, 0, 0, -0.8, 0, -0.6, 0))
          .then(Transform.scaling(25.4))
          .then(Transform.translation(300, -70, 110));

  private static final int RINGS = 15;
  private static final int SEGMENTS = 30;

  private TestShapes() {}

  /** Returns closed solids without symmetry: a knobbly rod, a star and a lump. */
  static List<Mesh> solids() {
    return List.of(
        solid((down, _) -> 1 + 0.3 * Math.cos(6 * down)).transformed(Transform.scaling(7, 10, 40)),
        solid((down, round) -> 1 + 0.5 * Math.sin(down) * Math.cos(5 * round))
            .transformed(Transform.scaling(30, 22, 5)),
        solid((_, _) -> 1).transformed(Transform.scaling(20, 16, 12)));
  }

  /** Returns meshes that files really hold, by what is wrong with them. */
  static Map<String, Mesh> degenerate() {
    float[] square = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0};
    Mesh lump = solids().getLast();
    Mesh point = new Mesh(square, new int[] {0, 0, 0});
    Map<String, Mesh> meshes = new LinkedHashMap<>();
    meshes.put("no triangles", new Mesh(new float[0], new int[0]));
    meshes.put("one point", point);
    meshes.put("no area", new Mesh(new float[] {0, 0, 0, 1, 1, 1, 2, 2, 2}, new int[] {0, 1, 2}));
    meshes.put("one triangle", new Mesh(square, new int[] {0, 1, 2}));
    meshes.put("a sheet with two sides", new Mesh(square, new int[] {0, 1, 2, 2, 1, 0}));
    meshes.put("half a solid", new Mesh(lump.positions(), Arrays.copyOf(lump.indices(), 1200)));
    meshes.put("a stray collapsed triangle", Mesh.join(List.of(lump, point)));
    return meshes;
  }

  /** Returns a lopsided solid round the origin, given its radius at each two polar angles. */
  private static Mesh solid(DoubleBinaryOperator radius) {
    int southPole = 1 + (RINGS - 1) * SEGMENTS;
    var positions = new float[3 * (southPole + 1)];
    IntStream.Builder corners = IntStream.builder();
    for (int ring = 0; ring <= RINGS; ring++) {
      for (int segment = 0; segment < SEGMENTS; segment++) {
        double down = Math.PI * ring / RINGS;
        double round = Math.TAU * segment / SEGMENTS;
        double x = Math.sin(down) * Math.cos(round);
        double y = Math.sin(down) * Math.sin(round);
        double z = Math.cos(down);
        double length = radius.applyAsDouble(down, round) * (1 + 0.2 * x * y + 0.15 * z + 0.1 * x);
        int here = vertex(ring, segment);
        positions[3 * here] = (float) (length * x);
        positions[3 * here + 1] = (float) (length * y);
        positions[3 * here + 2] = (float) (length * z);
        if (ring > 0 && ring < RINGS) {
          int next = vertex(ring, segment + 1);
          corners.add(here).add(next).add(vertex(ring - 1, segment + 1));
          corners.add(here).add(vertex(ring + 1, segment)).add(next);
        }
      }
    }
    return new Mesh(positions, corners.build().toArray());
  }

  /** The first and the last ring are one vertex each. */
  private static int vertex(int ring, int segment) {
    return ring == 0 ? 0 : 1 + (ring - 1) * SEGMENTS + (ring == RINGS ? 0 : segment % SEGMENTS);
  }
}
