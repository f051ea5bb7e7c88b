package org.akin.evaluation;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.akin.api.AkinException;
import org.akin.api.io.ModelLoader;

/**
 * Distinct files, each with its class.
 *
 * @param file the listing itself
 */
public record Listing(Path file, List<Entry> entries) {
  private static final long LARGEST_BYTES = 64L << 20;

  /**
   * One file.
   *
   * @param file the absolute path
   * @param label its class, or empty if the listing gives none
   */
  public record Entry(Path file, String label) {}

  /**
   * Reads a Princeton {@code .cla} file, or else lines of a path, a tab and a class.
   *
   * @param models the folder that the listing's files lie in or below, if not its own
   * @throws AkinException if it cannot be read, or gives a file two classes
   */
  public static Listing read(Path file, Optional<Path> models, ModelLoader loader) {
    Path absolute = file.toAbsolutePath().normalize();
    Path folder = models.orElse(absolute.resolveSibling(".")).toAbsolutePath().normalize();
    try {
      if (!Files.isRegularFile(file)) {
        throw new AkinException(
            Files.isDirectory(file) ? "this is a folder, not a listing" : "no such file");
      }
      if (Files.size(file) > LARGEST_BYTES) {
        throw new AkinException("a listing may have at most " + (LARGEST_BYTES >> 20) + " MB");
      }
      String text = Files.readString(file).replace("\uFEFF", "");
      boolean princeton = file.toString().toLowerCase(Locale.ROOT).endsWith(".cla");
      return new Listing(
          absolute,
          distinct(
              princeton
                  ? ClaListing.parse(text, ModelFiles.below(folder, loader))
                  : TsvListing.parse(text, folder)));
    } catch (CharacterCodingException e) {
      throw new AkinException(file + ": this is not UTF-8 text; save the listing as UTF-8", e);
    } catch (IOException | AkinException | InvalidPathException e) {
      throw new AkinException(file + ": " + e.getMessage(), e);
    }
  }

  private static List<Entry> distinct(List<Entry> entries) {
    Map<Path, Entry> byFile = new LinkedHashMap<>();
    for (Entry entry : entries) {
      Entry earlier = byFile.putIfAbsent(entry.file(), entry);
      if (earlier != null && !earlier.equals(entry)) {
        throw new AkinException(
            entry.file()
                + " is in two classes, '"
                + earlier.label()
                + "' and '"
                + entry.label()
                + "'");
      }
    }
    if (byFile.isEmpty()) {
      throw new AkinException("it lists no files");
    }
    return List.copyOf(byFile.values());
  }

  /** Returns the files, in the listing's order. */
  public List<Path> files() {
    return entries.stream().map(Entry::file).toList();
  }
}
