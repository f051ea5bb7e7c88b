package org.akin.library.internal.attributes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NumberColumnTest {
  private static OptionalDouble read(String value, String... others) {
    List<String> column = Stream.concat(Stream.of(value), Stream.of(others)).toList();
    return new NumberColumn(column, ',').read(value);
  }

  @Test
  void readsAmountsAsLocalesShowThem() {
    for (String value :
        List.of(
            "1,234.50", "1.234,50 €", "CHF 1'234.50", "1\u202f234,5", "$1234.5", "1.2345E+03")) {
      assertEquals(OptionalDouble.of(1234.5), read(value), value);
    }
  }

  @Test
  void theColumnDecidesWhatAMarkMeans() {
    assertEquals(OptionalDouble.of(1.234), read("1,234", "0,5"));
    assertEquals(OptionalDouble.of(1234), read("1,234", "0.5"));
    assertEquals(OptionalDouble.of(0.125), read("0,125"));
  }

  @Test
  void namesAndDatesAreNoNumbers() {
    for (String value : List.of("DIN 912", "01.03.2024", "M6", "NaN", "-", "", "1 2", "12 kg")) {
      assertEquals(OptionalDouble.empty(), read(value), value);
    }
  }
}
