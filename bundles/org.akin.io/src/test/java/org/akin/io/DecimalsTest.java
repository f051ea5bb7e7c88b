package org.akin.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DecimalsTest {
  private static double parse(String text) {
    return Decimals.parse(("7" + text + "7").getBytes(US_ASCII), 1, text.length() + 1);
  }

  @Property(seed = "1")
  void agreesWithTheJdk(@ForAll Random random) {
    double value = random.nextGaussian() * Math.pow(10, random.nextInt(-9, 9));
    String usual = String.format(Locale.ROOT, "%.9E", value);
    assertEquals(Double.parseDouble(usual), parse(usual));
    assertEquals(value, parse(String.format(Locale.ROOT, "%.40f", value)), 2 * Math.ulp(value));
    double extreme = value * Math.pow(10, random.nextInt(-270, 270));
    assertEquals(extreme, parse(Double.toString(extreme)), 2 * Math.ulp(extreme));
  }

  @Test
  void readsEverySpelling() {
    for (String text :
        List.of("1.", ".5", "+2", "-0", "1.E3", "0e999", "1e999", "1e-99999999999")) {
      assertEquals(Double.parseDouble(text), parse(text), text);
    }
  }

  @Test
  void givesNanForAnythingElse() {
    for (String text :
        List.of("", "-", ".", "e5", "1e", "1e+", "1.2.3", "1,5", "1f", "nan", "--1")) {
      assertEquals(Double.NaN, parse(text), text);
    }
  }
}
