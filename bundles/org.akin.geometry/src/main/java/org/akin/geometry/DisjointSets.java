package org.akin.geometry;

import java.util.stream.IntStream;
import org.akin.api.Mesh;

/** Union-find over the numbers from 0 up. A set is named by its smallest member. */
public final class DisjointSets {
  private final int[] parents;

  /** Starts with each number in a set of its own. */
  public DisjointSets(int size) {
    parents = IntStream.range(0, size).toArray();
  }

  /** Returns the smallest member of a number's set. */
  public int find(int member) {
    int at = member;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Joins the sets of two numbers. */
  public void union(int a, int b) {
    int rootA = find(a);
    int rootB = find(b);
    parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }

  /** Returns a mesh's vertices, with those that triangles connect in one set. */
  public static DisjointSets ofVertices(Mesh mesh) {
    var sets = new DisjointSets(mesh.vertexCount());
    int[] indices = mesh.indices();
    for (int i = 0; i < indices.length; i += 3) {
      sets.union(indices[i], indices[i + 1]);
      sets.union(indices[i], indices[i + 2]);
    }
    return sets;
  }
}
