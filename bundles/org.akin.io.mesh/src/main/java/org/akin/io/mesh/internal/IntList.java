package org.akin.io.mesh.internal;

import java.util.Arrays;

/** A growing array of integers. */
final class IntList {
  private int[] values;
  private int size;

  IntList() {
    this(64);
  }

  IntList(int room) {
    values = new int[Math.max(room, 4)];
  }

  void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2);
    }
    values[size++] = value;
  }

  void addAll(int[] source, int from, int to) {
    for (int i = from; i < to; i++) {
      add(source[i]);
    }
  }

  int get(int index) {
    return values[index];
  }

  int size() {
    return size;
  }

  /** Returns the values, in an array that may be the list's own. */
  int[] toArray() {
    return size == values.length ? values : Arrays.copyOf(values, size);
  }
}
