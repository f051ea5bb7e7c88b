package org.akin.io.brep.internal.geometry;

import java.util.stream.IntStream;
import org.akin.api.AkinException;

/**
 * The B-spline basis of one parameter, evaluated by the recurrence of Cox and de Boor (Piegl and
 * Tiller, "The NURBS Book", 1997, section 2.5). The knots need not be clamped.
 */
public final class Knots {
  public static final int HIGHEST_DEGREE = 32;

  private final int degree;
  private final double[] knots;
  private final double[] breaks;

  /** Takes the knots in rising order, each as often as its multiplicity. */
  public Knots(int degree, double[] knots) {
    this.degree = degree;
    this.knots = knots;
    if (degree < 1 || degree > HIGHEST_DEGREE) {
      throw new AkinException("a B-spline's degree must be from 1 to " + HIGHEST_DEGREE);
    }
    boolean rising = IntStream.range(1, knots.length).allMatch(i -> knots[i] >= knots[i - 1]);
    if (count() <= degree || !rising || !(knots[count()] > knots[degree])) {
      throw new AkinException("a B-spline's knots are too few or out of order");
    }
    breaks =
        IntStream.rangeClosed(degree, count())
            .filter(i -> i == degree || knots[i] > knots[i - 1])
            .mapToDouble(i -> knots[i])
            .toArray();
  }

  /** Returns the number of control points that the basis weighs. */
  public int count() {
    return knots.length - degree - 1;
  }

  int degree() {
    return degree;
  }

  double[] breaks() {
    return breaks;
  }

  Range range(boolean closed) {
    return new Range(knots[degree], knots[count()], closed);
  }

  /**
   * Evaluates the functions that are not zero at a parameter within the range.
   *
   * @param basis takes {@code degree + 1} values and then as many derivatives
   * @return the number of the first control point that they weigh
   */
  int evaluate(double t, double[] basis) {
    int span = span(t);
    basis[0] = 1;
    for (int order = 1; order <= degree; order++) {
      double carried = 0;
      double before = 0;
      for (int i = 0; i < order; i++) {
        double high = knots[span + i + 1];
        double low = knots[span + i + 1 - order];
        double share = basis[i] / (high - low);
        basis[i] = carried + (high - t) * share;
        basis[degree + 1 + i] = order * (before - share);
        carried = (t - low) * share;
        before = share;
      }
      basis[order] = carried;
      basis[degree + 1 + order] = order * before;
    }
    return span - degree;
  }

  private int span(double t) {
    int low = degree;
    int high = count();
    double end = knots[high];
    while (high - low > 1) {
      int middle = (low + high) >>> 1;
      if (t < knots[middle] || knots[middle] == end) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return low;
  }
}
