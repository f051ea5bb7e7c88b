package org.akin.geometry.bodies;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.akin.api.Mesh;
import org.akin.geometry.DisjointSets;

/** The connected surfaces of a welded mesh. */
public final class Shells {
  private Shells() {}

  /**
   * Returns whether every edge has an even number of triangles, however they wind.
   *
   * <p>The edges' hashes are combined by exclusive or, so an open mesh passes once in 2^64.
   */
  public static boolean areClosed(Mesh mesh) {
    int[] indices = mesh.indices();
    long unmatched = 0;
    for (int i = 0; i < indices.length; i += 3) {
      unmatched ^=
          edgeHash(indices[i], indices[i + 1])
              ^ edgeHash(indices[i + 1], indices[i + 2])
              ^ edgeHash(indices[i + 2], indices[i]);
    }
    return unmatched == 0;
  }

  /** Returns a hash of an edge in either direction; that of a collapsed edge is 0. */
  private static long edgeHash(int a, int b) {
    return a == b ? 0 : mix(((long) Math.min(a, b) << 32) | Math.max(a, b));
  }

  /** Spreads every bit over the whole word, by the finaliser of SplitMix64. */
  static long mix(long value) {
    long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  static long count(Mesh mesh, DisjointSets vertices) {
    return IntStream.range(0, mesh.vertexCount()).filter(v -> vertices.find(v) == v).count();
  }

  /** Returns the triangle numbers of each set of vertices, in the order of the mesh. */
  static List<int[]> triangles(Mesh mesh, DisjointSets vertices) {
    List<IntStream.Builder> groups = new ArrayList<>();
    var groupOf = new int[mesh.vertexCount()];
    Arrays.fill(groupOf, -1);
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      int set = vertices.find(mesh.indices()[3 * triangle]);
      if (groupOf[set] < 0) {
        groupOf[set] = groups.size();
        groups.add(IntStream.builder());
      }
      groups.get(groupOf[set]).add(triangle);
    }
    return groups.stream().map(group -> group.build().toArray()).toList();
  }
}
