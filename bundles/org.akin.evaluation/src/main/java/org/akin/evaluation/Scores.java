package org.akin.evaluation;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** The measures over some queries, each query counting equally. */
public final class Scores {
  /** The precision is taken at a recall of 1, 2, 3... parts in so many. */
  static final int RECALL_STEPS = 20;

  private final List<Retrieval> queries;

  Scores(List<Retrieval> queries) {
    this.queries = queries;
  }

  /** Returns a measure's mean in percent. */
  public double percent(Measure measure) {
    return 100 * mean(measure::of);
  }

  /** Returns the mean precision at the first hit that reaches a step of recall. */
  double precision(int step) {
    return mean(query -> query.precisionAt(Math.ceilDiv(step * query.relevant(), RECALL_STEPS)));
  }

  int queries() {
    return queries.size();
  }

  private double mean(ToDoubleFunction<Retrieval> value) {
    return queries.stream().mapToDouble(value).average().orElse(0);
  }
}
