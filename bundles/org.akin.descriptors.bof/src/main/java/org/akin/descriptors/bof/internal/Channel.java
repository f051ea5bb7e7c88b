package org.akin.descriptors.bof.internal;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.akin.api.stage.DepthView;
import org.akin.api.stage.Histogram;
import org.akin.api.stage.HistogramDistance;
import org.akin.api.stage.ViewFeatures;

/** One way to describe a view, and how much its distance counts in clock matching. */
record Channel(Function<DepthView, Histogram> describer, HistogramDistance distance, float weight) {
  /** Brings the global features' distance to the range of the word histograms'. */
  private static final float GLOBAL_UNIT = 1f / 900;

  /** Returns the channel of GSMD. */
  static Channel global(ViewFeatures features, float weight) {
    return new Channel(
        view -> {
          float[] levels = features.extract(view);
          return Histogram.ofCounts(
              IntStream.range(0, levels.length).map(i -> (int) levels[i]).toArray());
        },
        HistogramDistance.MANHATTAN,
        weight * GLOBAL_UNIT);
  }
}
