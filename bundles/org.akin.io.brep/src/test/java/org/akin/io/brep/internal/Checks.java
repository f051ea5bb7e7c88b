package org.akin.io.brep.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Shape;
import org.akin.api.io.Model;
import org.akin.api.io.ModelReader;
import org.akin.geometry.MassProperties;
import org.akin.geometry.bodies.Shells;

/** What the tests of both readers ask of a model. */
public final class Checks {
  private static final Pattern TOKEN = Pattern.compile("[-\\w.]+");
  private static final List<String> AWKWARD =
      List.of(
          "0 1 -1 2 3 7 0.5 1.E-9 1.E-300 1.E9 1.E30 1.E300 65536 2147483647 -2147483648 .F. .T. $ * ' ( ) () ; # 99H"
              .split(" ", -1));

  private Checks() {}

  /** Writes a file and reads it. */
  public static Model read(ModelReader reader, Path file, String text) throws IOException {
    return reader.read(Files.writeString(file, text), LengthUnit.FOOT, Cancellation.NONE);
  }

  /** Asserts that a model is closed, faces outward, has no fault and is within 1% of a volume. */
  public static void assertSolid(double volume, Model model, String what) {
    Shape whole = model.whole();
    assertEquals(List.of(), whole.faults(), what);
    assertTrue(Shells.areClosed(whole.mesh()), what);
    assertEquals(volume, MassProperties.of(whole.mesh()).signedVolume(), 0.01 * volume, what);
  }

  /** Returns each part's name and count. */
  public static List<String> contents(Model model) {
    return model.parts().stream().map(part -> part.name() + " x" + part.count()).toList();
  }

  /**
   * Damages a text in one to three places.
   *
   * @param keepColumns whether a change must leave the rest of its line where it is
   */
  public static String mutated(String text, Random random, boolean keepColumns) {
    var damaged = new StringBuilder(text);
    List<String> tokens = TOKEN.matcher(text).results().map(found -> found.group()).toList();
    for (int i = random.nextInt(3); i >= 0 && !damaged.isEmpty(); i--) {
      int at = random.nextInt(damaged.length());
      Matcher token = TOKEN.matcher(damaged);
      int kind = random.nextInt(20);
      if (kind == 0) {
        damaged.delete(at, at + random.nextInt(400));
      } else if (kind < 3) {
        damaged.setCharAt(at, (char) random.nextInt(256));
      } else if (token.find(at)) {
        List<String> choices = kind < 11 ? AWKWARD : tokens;
        String other = choices.get(random.nextInt(choices.size()));
        int width = token.end() - token.start();
        damaged.replace(
            token.start(),
            token.end(),
            keepColumns ? (" ".repeat(width) + other).substring(other.length()) : other);
      }
    }
    return damaged.toString();
  }

  /** Asserts that a damaged file gives a model or a clear error, and nothing else. */
  public static void assertSurvives(ModelReader reader, String text) throws IOException {
    Path file = Files.createTempFile("akin-fuzz", null);
    try {
      Model model = read(reader, file, text);
      for (float bound : model.whole().chordError().bounds()) {
        assertTrue(bound >= 0 && Float.isFinite(bound));
      }
    } catch (AkinException e) {
      assertFalse(e.getMessage().isBlank());
    } finally {
      Files.delete(file);
    }
  }
}
