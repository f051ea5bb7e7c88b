package org.akin.cli.internal;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.akin.api.AkinException;
import org.akin.api.Shape;
import org.akin.api.io.Model;
import org.akin.api.io.Part;
import org.akin.api.library.Library;
import org.akin.api.library.LibraryPart;

/**
 * A part as users type it: {@code FILE} for all of a file, or {@code FILE#PART} for the part of an
 * assembly that has this name or number.
 *
 * @param part empty for all of the file
 */
record PartName(Path file, String part) {
  static PartName parse(String text) {
    try {
      if (!Files.exists(Path.of(text))) {
        for (int mark = text.indexOf('#'); mark >= 0; mark = text.indexOf('#', mark + 1)) {
          Path file = Path.of(text.substring(0, mark));
          if (Files.isRegularFile(file)) {
            return new PartName(file.toAbsolutePath().normalize(), text.substring(mark + 1));
          }
        }
      }
      return new PartName(Path.of(text).toAbsolutePath().normalize(), "");
    } catch (InvalidPathException e) {
      throw new AkinException(text + ": this is not a path", e);
    }
  }

  /** Returns a file's name without its ending, which is what a part without a name is called. */
  static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
  }

  /** Returns the part in a library. */
  LibraryPart in(Library library) {
    List<LibraryPart> parts = library.catalogue().partsOf(file);
    if (parts.isEmpty()) {
      throw new AkinException(file + ": it is not in the library; add it with 'akin index'");
    }
    List<LibraryPart> components = parts.size() == 1 ? parts : parts.subList(1, parts.size());
    return part.isEmpty()
        ? parts.getFirst()
        : pick(components, LibraryPart::name, LibraryPart::number);
  }

  /** Returns the part's geometry in the file's model. */
  Shape in(Model model) {
    return part.isEmpty() ? model.whole() : pick(model.parts(), Part::name, Part::number).shape();
  }

  /** Parts that share a name are told apart by their place in the file, from 1. */
  private <T> T pick(List<T> parts, Function<T, String> name, Function<T, String> number) {
    List<T> named =
        parts.stream()
            .filter(each -> part.equals(name.apply(each)) || part.equals(number.apply(each)))
            .toList();
    if (named.size() == 1) {
      return named.getFirst();
    }
    int place = part.matches("\\d{1,9}") ? Integer.parseInt(part) : 0;
    if (place < 1 || place > parts.size()) {
      throw new AkinException(
          file
              + ": "
              + (named.isEmpty() ? "no part is" : "several parts are")
              + " called '"
              + part
              + "'; give a name or place that 'akin inspect' lists");
    }
    return parts.get(place - 1);
  }

  @Override
  public String toString() {
    return file.getFileName() + (part.isEmpty() ? "" : "#" + part);
  }
}
