package org.akin.library.internal.store;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** The form in which names and values are compared: one letter case, one kind of space. */
public final class Folding {
  private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

  private Folding() {}

  /** Folds a text. */
  public static String fold(String text) {
    String composed = Normalizer.normalize(text, Normalizer.Form.NFKC);
    return SPACES.matcher(composed).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }
}
