package org.akin.compare.internal;

import java.util.Arrays;

/** Numbered things that are joined into groups, by union-find. */
final class Partition {
  private final int[] parents;

  Partition(int count) {
    parents = new int[count];
    Arrays.setAll(parents, i -> i);
  }

  void join(int one, int other) {
    int a = first(one);
    int b = first(other);
    parents[Math.max(a, b)] = Math.min(a, b);
  }

  /** Returns the lowest number in the group of a thing. */
  int first(int member) {
    int at = member;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
