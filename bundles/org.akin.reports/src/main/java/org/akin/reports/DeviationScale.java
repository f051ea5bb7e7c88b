package org.akin.reports;

import org.akin.api.compare.Comparison;
import org.akin.api.picture.Colouring;

/**
 * The colours of a deviation map: plain up to a floor, then from yellow to red.
 *
 * @param floor the largest deviation that stays plain, in mm
 * @param ceiling the deviation that is fully red, in mm
 */
public record DeviationScale(double floor, double ceiling) {
  /** A map does not resolve deviations below about this share of the largest. */
  private static final double FAINT = 0.1;

  private static final int YELLOW_GREEN_CHANNEL = 0xD0;

  /** Returns the scale on which a match is plain and the largest difference is red. */
  public static DeviationScale of(Comparison comparison) {
    double deviation = comparison.deviation();
    double tolerance = comparison.tolerance();
    if (comparison.relation().isMatch()) {
      double floor = Math.max(deviation, tolerance);
      return new DeviationScale(floor, 4 * floor);
    }
    // A flat face may differ by less than the tolerance that curved ones were given.
    return new DeviationScale(Math.clamp(tolerance, FAINT * deviation, deviation / 2), deviation);
  }

  /** Returns the colour of a deviation in mm, as {@code 0xRRGGBB}. */
  public int colour(double deviation) {
    if (deviation <= floor) {
      return Colouring.STEEL.colour();
    }
    double share = Math.min(1, (deviation - floor) / (ceiling - floor));
    return 0xF00020 | ((int) (YELLOW_GREEN_CHANNEL * (1 - 0.9 * share)) << 8);
  }
}
