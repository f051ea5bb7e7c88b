package org.akin.library.internal.attributes;

import java.text.Normalizer;
import java.util.Currency;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/**
 * Reads the numbers of one column as a spreadsheet shows them: {@code 1,234.50}, {@code 1.234,50 €}
 * or {@code CHF 1'234.50}. The decimal mark is the one that the column's own values prove.
 */
final class NumberColumn {
  private static final Pattern CURRENCY = Pattern.compile("^[A-Z]{3}\\h|\\h[A-Z]{3}$");
  private static final Pattern DECORATION =
      Pattern.compile("\\p{Sc}|%$|^\\h+|\\h+$|(?<=\\d)[\\h'’](?=\\d{3}(\\D|$))");
  private static final Pattern WITH_POINT = form(',', '.');
  private static final Pattern WITH_COMMA = form('.', ',');

  private final boolean proven;
  private final boolean decimalComma;

  /** Studies the values; where they prove nothing, a file with semicolons has decimal commas. */
  NumberColumn(List<String> values, char separator) {
    long points = values.stream().filter(value -> fitsOnly(value, WITH_POINT, WITH_COMMA)).count();
    long commas = values.stream().filter(value -> fitsOnly(value, WITH_COMMA, WITH_POINT)).count();
    proven = points != commas;
    decimalComma = proven ? commas > points : separator == ';';
  }

  private static Pattern form(char group, char mark) {
    return Pattern.compile(
        "[-+]?(?=[%2$c]?\\d)(\\d*|[1-9]\\d{0,2}([%1$c]\\d{3})++)([%2$c]\\d+)?([eE][-+]?\\d{1,2})?"
            .formatted(group, mark));
  }

  private static boolean fitsOnly(String value, Pattern form, Pattern other) {
    String bare = bare(value);
    return form.matcher(bare).matches() && !other.matcher(bare).matches();
  }

  private static String bare(String value) {
    String plain = Normalizer.normalize(value, Normalizer.Form.NFKC).replace('−', '-');
    String amount = CURRENCY.matcher(plain).replaceAll(code -> isCurrency(code.group()) ? "" : "?");
    return DECORATION.matcher(amount).replaceAll("").strip();
  }

  /** So that {@code DIN 912} is no amount. */
  private static boolean isCurrency(String code) {
    return Currency.availableCurrencies().anyMatch(one -> code.contains(one.getCurrencyCode()));
  }

  /** Returns whether a value has two readings, and the column does not say which is meant. */
  boolean isGuess(String value) {
    return !proven && !read(value, true).equals(read(value, false));
  }

  /** Returns a value's number, if it is one. */
  OptionalDouble read(String value) {
    OptionalDouble usual = read(value, decimalComma);
    return usual.isPresent() ? usual : read(value, !decimalComma);
  }

  private static OptionalDouble read(String value, boolean comma) {
    String bare = bare(value);
    if (!(comma ? WITH_COMMA : WITH_POINT).matcher(bare).matches()) {
      return OptionalDouble.empty();
    }
    return OptionalDouble.of(
        Double.parseDouble(
            comma ? bare.replace(".", "").replace(',', '.') : bare.replace(",", "")));
  }
}
