package org.akin.reports;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** Text as a terminal shows it. */
public final class Terminal {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]");

  private Terminal() {}

  /** Returns the text on one line, without the characters that would steer the terminal. */
  public static String safe(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }

  /** Returns a path as it is best typed: from the working folder if it lies below it. */
  public static String path(Path file) {
    Path here = Path.of("").toAbsolutePath();
    boolean below = file.startsWith(here) && !file.equals(here) && here.getNameCount() > 0;
    return safe((below ? here.relativize(file) : file).toString());
  }

  /** Returns the number of columns that the text takes. */
  static int width(String text) {
    return text.codePoints().map(Terminal::width).sum();
  }

  private static int width(int letter) {
    if (Character.getType(letter) == Character.NON_SPACING_MARK) {
      return 0;
    }
    boolean wide =
        (letter >= 0x2E80 && letter <= 0xD7A3)
            || (letter >= 0xFF01 && letter <= 0xFF60)
            || letter >= 0x1F300;
    return wide ? 2 : 1;
  }
}
