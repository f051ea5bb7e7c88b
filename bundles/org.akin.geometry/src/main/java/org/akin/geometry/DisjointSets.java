package org.akin.geometry;

import java.util.stream.IntStream;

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
}
