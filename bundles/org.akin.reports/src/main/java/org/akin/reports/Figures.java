package org.akin.reports;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as text, the same in every locale and never with an exponent. */
public final class Figures {
  private static final MathContext EXACT = new MathContext(10);
  private static final MathContext BRIEF = new MathContext(4);

  /** What is smaller is left over from rounding. */
  private static final int MOST_DECIMALS = 15;

  private Figures() {}

  /** Returns a number for a program, with more digits than a mesh has. */
  static String exact(Number number) {
    return rounded(number, EXACT);
  }

  /** Returns a number for a person: its whole part, and four digits at the least. */
  public static String brief(Number number) {
    double value = number.doubleValue();
    return Math.abs(value) >= 1000 ? fixed(value, 0) : rounded(number, BRIEF);
  }

  /** Returns a number with so many decimals. */
  public static String fixed(double value, int decimals) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString()
        : "";
  }

  /** Returns the sides of a box, such as {@code 80 × 20 × 5.5}. */
  public static String sides(double first, double second, double third) {
    return length(first) + " × " + length(second) + " × " + length(third);
  }

  /** Returns a length in mm, to a tenth of a micrometre at the finest. */
  public static String length(double millimetres) {
    return brief(Math.rint(millimetres * 1e4) / 1e4);
  }

  /** Returns a count with its noun, such as {@code 1 file} or {@code 2 files}. */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  private static String rounded(Number number, MathContext digits) {
    if (number instanceof Integer || number instanceof Long) {
      return number.toString();
    }
    if (!Double.isFinite(number.doubleValue())) {
      return "";
    }
    return BigDecimal.valueOf(number.doubleValue())
        .round(digits)
        .setScale(MOST_DECIMALS, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
