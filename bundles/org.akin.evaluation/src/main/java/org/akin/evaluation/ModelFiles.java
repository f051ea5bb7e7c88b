package org.akin.evaluation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.api.io.ModelLoader;

/** Finds the readable files of a data set. */
final class ModelFiles {
  private ModelFiles() {}

  /** Returns the files at any depth, sorted by path. */
  static List<Path> below(Path folder, ModelLoader loader) {
    try (Stream<Path> files = Files.walk(folder.toRealPath())) {
      return files
          .filter(file -> loader.readerFor(file).isPresent() && Files.isRegularFile(file))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new AkinException(folder + ": the folder is not there or cannot be read", e);
    }
  }

  /** Returns a file's name without its ending, in lower case. */
  static String stem(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }
}
