package org.akin.io.brep.internal.geometry;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.akin.api.AkinException;

/**
 * The values that a parameter may take.
 *
 * @param closed whether both ends are the same place, so that the parameter repeats beyond them
 */
public record Range(double min, double max, boolean closed) {
  public static final Range ENDLESS =
      new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false);
  public static final Range TURN = new Range(0, Math.TAU, true);

  private static final int MOST_PERIODS = 10_000;

  /** Returns the open range between two values, in either order. */
  public static Range spanning(double one, double other) {
    return new Range(Math.min(one, other), Math.max(one, other), false);
  }

  /** Returns the distance between the ends, which is the period if it is closed. */
  public double length() {
    return max - min;
  }

  /** Returns whether both ends are finite. */
  public boolean isBounded() {
    return Double.isFinite(length());
  }

  /** Returns the value that lies a share of the way through the range, or 0 if it is endless. */
  public double at(double share) {
    return isBounded() ? min + share * length() : 0;
  }

  /** Returns the equivalent value within the range, or the nearer end if there is none. */
  public double confine(double value) {
    if (value >= min && value <= max) {
      return value;
    }
    if (closed) {
      return value - length() * Math.floor((value - min) / length());
    }
    return value < min ? min : max;
  }

  /** Returns the equivalent value that is nearest to a target. */
  public double nearest(double value, double target) {
    return closed ? value + length() * Math.rint((target - value) / length()) : value;
  }

  /** Returns two ends and, in rising order, those marks and their repeats that lie between them. */
  public double[] between(double from, double to, double[] marks) {
    double first = closed ? Math.floor((from - min) / length()) : 0;
    double periods = closed ? Math.ceil((to - min) / length()) - first : 1;
    if (!(periods <= MOST_PERIODS)) {
      throw new AkinException("it winds more than " + MOST_PERIODS + " times");
    }
    double margin = 1e-9 * (to - from);
    DoubleStream.Builder found = DoubleStream.builder().add(from);
    double last = from;
    for (int period = 0; period < periods; period++) {
      double shift = closed ? (first + period) * length() : 0;
      int at = Arrays.binarySearch(marks, from - shift);
      for (int i = at < 0 ? -at - 1 : at; i < marks.length && marks[i] + shift < to - margin; i++) {
        if (marks[i] + shift > last + margin) {
          last = marks[i] + shift;
          found.add(last);
        }
      }
    }
    return found.add(to).build().toArray();
  }
}
