package org.akin.io.brep.internal.iges;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.io.Decimals;
import org.akin.io.brep.internal.geometry.Vec;

/**
 * The parameters of one entity, or of the global section, counted as the specification counts them.
 * One that is empty or left off has its default.
 */
final class Fields {

  private final String owner;
  private final double[] numbers;
  private final Map<Integer, String> texts = new HashMap<>();

  /**
   * Splits a free-format record. Bytes that are no number become NaN, and an error when asked for.
   *
   * @param owner how errors name the record
   */
  Fields(String owner, byte[] record, byte separator, byte terminator) {
    this.owner = owner;
    DoubleStream.Builder values = DoubleStream.builder();
    var digits = new byte[64];
    int at = 0;
    for (int index = 0; at < record.length; index++) {
      int length = 0;
      for (; at < record.length && record[at] != separator && record[at] != terminator; at++) {
        int letter = record[at] | 0x20;
        double count = letter == 'h' ? Decimals.parse(digits, 0, length) : Double.NaN;
        if (count >= 0) {
          int size = (int) Math.min(count, record.length - at - 1);
          texts.put(index, new String(record, at + 1, size, StandardCharsets.UTF_8).strip());
          at += size;
          length = 0;
        } else if (record[at] != ' ' && length < digits.length) {
          digits[length++] = letter == 'd' ? (byte) 'e' : record[at];
        }
      }
      values.add(length == 0 ? 0 : Decimals.parse(digits, 0, length));
      at = at < record.length && record[at] == separator ? at + 1 : record.length;
    }
    numbers = values.build().toArray();
  }

  double number(int index) {
    double value = index >= 0 && index < numbers.length ? numbers[index] : 0;
    if (!Double.isFinite(value)) {
      throw new AkinException("parameter " + index + " of " + owner + " is no number");
    }
    return value;
  }

  int integer(int index) {
    return (int) number(index);
  }

  /** Returns a parameter that counts others, which cannot be more than there are. */
  int count(int index) {
    return checked(integer(index));
  }

  /** Returns consecutive numbers, none of which may be left off. */
  double[] numbers(int first, long count) {
    checked(first + (long) checked(count));
    return IntStream.range(first, first + (int) count).mapToDouble(this::number).toArray();
  }

  private int checked(long count) {
    if (count < 0 || count > numbers.length) {
      throw new AkinException(owner + " has fewer parameters than it promises");
    }
    return (int) count;
  }

  Vec point(int first) {
    return new Vec(number(first), number(first + 1), number(first + 2));
  }

  List<Vec> points(int first, long count) {
    checked(first + 3L * checked(count));
    return IntStream.range(0, (int) count).mapToObj(i -> point(first + 3 * i)).toList();
  }

  String text(int index) {
    return texts.getOrDefault(index, "");
  }
}
