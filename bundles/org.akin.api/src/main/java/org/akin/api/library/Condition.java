package org.akin.api.library;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.akin.api.AkinException;

/**
 * A test of an attribute, or of {@code length}, {@code width}, {@code height}, {@code area} or
 * {@code volume}. Names and text match in any letter case; a part without the attribute passes only
 * {@code !=}.
 *
 * @param value the text or number to compare with; with {@code =} or {@code !=} it may be a range
 *     such as {@code 10..20}, both ends included
 */
public record Condition(String name, Operator operator, String value) {
  private static final Pattern FORM =
      Pattern.compile("([^<>!=]*[^<>!=\\s])\\s*(<=|>=|!=|==?|<|>)\\s*([^<>=\\s].*)");

  /** How the part's value must relate to the condition's. */
  public enum Operator {
    EQUAL,
    NOT_EQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST
  }

  /**
   * Reads a condition as users type it: {@code material=steel}, {@code length<=80} or {@code
   * price=2..5}.
   *
   * @throws AkinException if it has no such form
   */
  public static Condition parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new AkinException(
          "'"
              + text
              + "' is not a condition; write one like material=steel, length<=80"
              + " or price=2..5");
    }
    Operator operator =
        switch (parts.group(2)) {
          case "<" -> Operator.LESS;
          case "<=" -> Operator.AT_MOST;
          case ">" -> Operator.GREATER;
          case ">=" -> Operator.AT_LEAST;
          case "!=" -> Operator.NOT_EQUAL;
          default -> Operator.EQUAL;
        };
    return new Condition(parts.group(1), operator, parts.group(3));
  }
}
