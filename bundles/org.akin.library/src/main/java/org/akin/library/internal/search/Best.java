package org.akin.library.internal.search;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** Keeps the candidates with the largest merits, whatever the order in which they are offered. */
final class Best {
  private static final Comparator<Entry> WORST_FIRST =
      Comparator.comparingDouble(Entry::merit).thenComparingLong(entry -> entry.candidate().tie());

  private final PriorityQueue<Entry> kept = new PriorityQueue<>(WORST_FIRST);
  private final int capacity;
  private double bar = Double.NEGATIVE_INFINITY;

  private record Entry(double merit, Candidate candidate) {}

  Best(int capacity) {
    this.capacity = capacity;
  }

  /** Returns whether a candidate of this merit is worth offering. */
  boolean admits(double merit) {
    return merit >= bar;
  }

  void offer(double merit, Candidate candidate) {
    kept.add(new Entry(merit, candidate));
    if (kept.size() > capacity) {
      bar = kept.remove().merit();
    }
  }

  void addAll(Best other) {
    other.kept.forEach(entry -> offer(entry.merit(), entry.candidate()));
  }

  Stream<Candidate> stream() {
    return kept.stream().map(Entry::candidate);
  }
}
