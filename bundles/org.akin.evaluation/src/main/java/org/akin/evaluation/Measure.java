package org.akin.evaluation;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The retrieval measures of Shilane, Min, Kazhdan and Funkhouser, "The Princeton Shape Benchmark",
 * 2004, and mean average precision. Each is from 0 to 1 for one query.
 */
public enum Measure {
  /** Whether the first hit is of the query's class. */
  NN("NN"),
  /** The share of the class's other members among as many hits as there are such members. */
  FT("First tier"),
  /** The same among twice as many hits. */
  ST("Second tier"),
  /** The harmonic mean of precision and recall over the first 32 hits. */
  E("E-measure"),
  /** The sum of 1 / log2(rank) over the members, 1 for the first rank, against a perfect list's. */
  DCG("DCG"),
  /** The mean of the precision at each member's rank. */
  MAP("mAP");

  private static final int E_DEPTH = 32;

  private final String title;

  Measure(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  double of(Retrieval found) {
    int relevant = found.relevant();
    return switch (this) {
      case NN -> found.within(1);
      case FT -> (double) found.within(relevant) / relevant;
      case ST -> (double) found.within(2 * relevant) / relevant;
      case E -> 2.0 * found.within(E_DEPTH) / (Math.min(E_DEPTH, found.candidates()) + relevant);
      case DCG -> gain(Arrays.stream(found.ranks())) / gain(IntStream.rangeClosed(1, relevant));
      case MAP ->
          IntStream.rangeClosed(1, relevant).mapToDouble(found::precisionAt).sum() / relevant;
    };
  }

  private static double gain(IntStream ranks) {
    return ranks
        .mapToDouble(rank -> rank == 1 ? 1 : StrictMath.log(2) / StrictMath.log(rank))
        .sum();
  }
}
