package org.akin.io;

import java.util.stream.IntStream;

/**
 * Parses decimal numbers where they lie in a buffer of ASCII, without allocating.
 *
 * <p>The first 18 significant digits are gathered in a {@code long} and scaled by one power of ten.
 * With up to 15 digits and a power up to 22 both are exact doubles, so the result is correctly
 * rounded (Clinger, "How to read floating point numbers accurately", 1990). Other numbers may be
 * off by two units in the last place, and those below 1e-290 may be read as zero.
 */
public final class Decimals {
  private static final long FULL = 100_000_000_000_000_000L;
  private static final int LARGEST_POWER = 309;
  private static final double[] POWERS =
      IntStream.rangeClosed(0, LARGEST_POWER).mapToDouble(n -> StrictMath.pow(10, n)).toArray();

  private Decimals() {}

  /**
   * Returns the number that fills the range, such as {@code -12}, {@code 1.}, {@code .5} or {@code
   * +1.5E-03}. It is NaN if the range holds anything else, and infinite if the number is too large.
   *
   * @param to the position after the last byte
   */
  public static double parse(byte[] text, int from, int to) {
    int first = afterSign(text, from, to);
    int at = first;
    int point = -1;
    long digits = 0;
    long power = 0;
    for (; at < to; at++) {
      int digit = text[at] - '0';
      if (digit >= 0 && digit <= 9) {
        if (digits < FULL) {
          digits = 10 * digits + digit;
        } else {
          power++;
        }
      } else if (text[at] == '.' && point < 0) {
        point = at;
      } else {
        break;
      }
    }
    if (at - first == (point < 0 ? 0 : 1)) {
      return Double.NaN;
    }
    if (point >= 0) {
      power -= at - point - 1;
    }
    if (at < to) {
      double exponent = (text[at] | 0x20) == 'e' ? exponent(text, at + 1, to) : Double.NaN;
      if (Double.isNaN(exponent)) {
        return Double.NaN;
      }
      power += (int) exponent;
    }
    double scale = POWERS[(int) Math.min(Math.abs(power), LARGEST_POWER)];
    double size = power < 0 || digits == 0 ? digits / scale : digits * scale;
    return text[from] == '-' ? -size : size;
  }

  private static double exponent(byte[] text, int from, int to) {
    int first = afterSign(text, from, to);
    double value = first < to ? 0 : Double.NaN;
    for (int at = first; at < to; at++) {
      int digit = text[at] - '0';
      value = digit >= 0 && digit <= 9 ? 10 * value + digit : Double.NaN;
    }
    return first > from && text[from] == '-' ? -value : value;
  }

  private static int afterSign(byte[] text, int from, int to) {
    return from < to && (text[from] == '-' || text[from] == '+') ? from + 1 : from;
  }
}
