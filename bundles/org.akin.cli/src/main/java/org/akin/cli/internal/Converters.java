package org.akin.cli.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.akin.api.AkinException;
import org.akin.api.LengthUnit;
import org.akin.api.library.Condition;
import org.akin.reports.Format;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Turns the text of options into the API's values, refusing what makes no sense. */
final class Converters {
  private static final Pattern AMOUNT =
      Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");

  private Converters() {}

  static void register(CommandLine root) {
    root.registerConverter(Format.class, text -> named(Format.values(), text))
        .registerConverter(LengthUnit.class, checked(LengthUnit::named))
        .registerConverter(Condition.class, checked(Condition::parse));
  }

  private static <E extends Enum<E>> E named(E[] values, String text) {
    List<String> names =
        Arrays.stream(values).map(value -> value.name().toLowerCase(Locale.ROOT)).toList();
    int index = names.indexOf(text.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new TypeConversionException("'" + text + "' is not one of " + String.join(", ", names));
    }
    return values[index];
  }

  private static <T> ITypeConverter<T> checked(Function<String, T> parser) {
    return text -> {
      try {
        return parser.apply(text);
      } catch (AkinException e) {
        throw new TypeConversionException(e.getMessage());
      }
    };
  }

  private static double amount(String text, String unit) {
    String number =
        (text.endsWith(unit) ? text.substring(0, text.length() - unit.length()) : text).strip();
    if (!AMOUNT.matcher(number).matches()) {
      throw new TypeConversionException("'" + text + "' is not a number of 0 or more, such as 0.5");
    }
    return Double.parseDouble(number);
  }

  /** A whole number from 1. */
  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("0*[1-9]\\d{0,8}")) {
        throw new TypeConversionException(
            "'" + text + "' is not a whole number from 1 to 999999999");
      }
      return Integer.valueOf(text);
    }
  }

  /** A length such as {@code 0.1} or {@code 0.1mm}. */
  static final class Millimetres implements ITypeConverter<OptionalDouble> {
    @Override
    public OptionalDouble convert(String text) {
      return OptionalDouble.of(amount(text, "mm"));
    }
  }

  /** A percentage such as {@code 10} or {@code 10%}. */
  static final class Percent implements ITypeConverter<OptionalDouble> {
    @Override
    public OptionalDouble convert(String text) {
      return OptionalDouble.of(amount(text, "%"));
    }
  }
}
