package org.akin.io.brep.internal.step;

import java.util.Arrays;
import java.util.regex.Pattern;

/** Tells real names from what exporters write when there is none. */
final class Names {
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?i)none|unknown|unspecified|not specified|#\\d+|Open CASCADE STEP translator .*");

  private Names() {}

  /** Returns the first real name, or an empty string. */
  static String meaningful(String... names) {
    return Arrays.stream(names)
        .filter(name -> !name.isEmpty() && !PLACEHOLDER.matcher(name).matches())
        .findFirst()
        .orElse("");
  }
}
