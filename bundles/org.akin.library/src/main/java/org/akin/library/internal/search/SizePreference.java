package org.akin.library.internal.search;

import java.util.List;
import org.akin.library.internal.shape.Profile;

/**
 * Lowers the scores of parts of another size. Among close parts it moves the score toward {@link
 * Ranked#CLOSE}, so that neighbours in size come first and the others stay listed; a part that is
 * several times larger or smaller stops being close.
 */
final class SizePreference {
  /** A part of twice the size keeps a quarter of its lead over the bar. */
  private static final double STEEPNESS = 2;

  private static final double LOG_FAR = Math.log(4);

  private SizePreference() {}

  static List<Ranked> apply(Profile query, List<Ranked> ranking) {
    return ranking.stream()
        .map(
            one -> one.withScore(score(one.score(), query.logSizeRatio(one.candidate().profile()))))
        .sorted(Ranked.BY_SCORE)
        .toList();
  }

  private static double score(double byShape, double logRatio) {
    double lead = Math.max(0, byShape - Ranked.CLOSE);
    double near = Math.min(byShape, Ranked.CLOSE) + lead * StrictMath.exp(-STEEPNESS * logRatio);
    return near * StrictMath.exp(-Math.max(0, logRatio - LOG_FAR));
  }
}
