package org.akin.ui.internal.widgets;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.akin.api.library.Attribute;
import org.akin.api.library.LibraryPart;
import org.akin.api.library.Size;
import org.akin.ui.internal.session.Wording;
import org.eclipse.swt.SWT;

/**
 * One column of a table.
 *
 * @param width in points
 * @param alignment {@link SWT#LEFT} or {@link SWT#RIGHT}
 */
public record Column<T>(
    String title, int width, int alignment, Function<T, String> text, Comparator<T> order) {
  /** Returns a column that sorts by its text. */
  public static <T> Column<T> text(String title, int width, Function<T, String> text) {
    return new Column<>(
        title, width, SWT.LEFT, text, Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER));
  }

  /** Returns a column of numbers. */
  public static <T> Column<T> number(
      String title, int width, Function<T, String> text, ToDoubleFunction<T> value) {
    return new Column<>(title, width, SWT.RIGHT, text, Comparator.comparingDouble(value));
  }

  /** Returns the column of sizes, which sorts by the longest side. */
  public static <T> Column<T> size(Function<T, LibraryPart> part) {
    Function<T, Size> size = part.andThen(LibraryPart::size);
    return new Column<>(
        "Size",
        170,
        SWT.LEFT,
        size.andThen(Wording::size),
        Comparator.comparing(size.andThen(Size::length)));
  }

  /** Returns a column for each attribute. Numbers sort by value, and before text. */
  public static <T> Stream<Column<T>> attributes(
      List<String> names, Function<T, LibraryPart> part) {
    return names.stream().map(name -> attribute(name, part.andThen(p -> p.attribute(name))));
  }

  private static <T> Column<T> attribute(String name, Function<T, Optional<Attribute>> value) {
    Column<T> byText =
        text(
            name,
            Math.max(80, 30 + 9 * name.length()),
            row -> value.apply(row).map(Attribute::text).orElse(""));
    Comparator<T> byNumber =
        Comparator.comparingDouble(
            row -> value.apply(row).map(a -> a.number().orElse(Double.NaN)).orElse(Double.NaN));
    return new Column<>(
        name, byText.width, SWT.LEFT, byText.text, byNumber.thenComparing(byText.order));
  }
}
