package org.akin.api.descriptor;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.akin.api.AkinException;

/** The options that a user has set, as typed. The others keep their defaults. */
public record Choices(Map<String, String> values) {
  /** Nothing set. */
  public static final Choices NONE = new Choices(Map.of());

  /** Returns these choices with more on top. */
  public Choices and(Map<String, String> more) {
    var all = new HashMap<>(values);
    more.forEach((option, value) -> all.put(option, value.strip()));
    return new Choices(Map.copyOf(all));
  }

  /** Returns how users type an enum's constant. */
  public static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /**
   * Returns the allowed value that an option names, in any letter case.
   *
   * @throws AkinException with the allowed names, if it names none
   */
  public <T> T oneOf(String option, String standard, List<T> allowed, Function<T, String> name) {
    String value = values.getOrDefault(option, standard);
    for (T choice : allowed) {
      if (name.apply(choice).equalsIgnoreCase(value)) {
        return choice;
      }
    }
    throw refusal(
        option, "one of " + String.join(", ", allowed.stream().map(name).toList()), value);
  }

  /**
   * Returns the value of an option that is a whole number.
   *
   * @throws AkinException if it is none, or out of range
   */
  public int number(String option, int standard, int least, int most) {
    String value = values.getOrDefault(option, String.valueOf(standard));
    int number = value.matches("[0-9]{1,9}") ? Integer.parseInt(value) : -1;
    if (number < least || number > most) {
      throw refusal(option, "a whole number from " + least + " to " + most, value);
    }
    return number;
  }

  private static AkinException refusal(String option, String allowed, String value) {
    return new AkinException(
        "the option " + option + " must be " + allowed + ", not '" + value + "'");
  }
}
