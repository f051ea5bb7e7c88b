package org.akin.reports;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Locale;
import java.util.UUID;
import org.akin.api.AkinException;

/** A file that is written beside its place and then renamed, so it is never seen half written. */
public final class OutputFile {
  private final Path file;

  /** Writes text. */
  @FunctionalInterface
  public interface Text {
    /** Writes all of it, without closing the writer. */
    void writeTo(Writer out) throws IOException;
  }

  private interface Content {
    void writeTo(Path draft) throws IOException;
  }

  /**
   * Checks the name and the folder, so that a mistake shows before the work is done.
   *
   * @param endings those that the name may have, which keeps a slip from replacing a CAD file; none
   *     allows any
   * @throws AkinException if the ending is another one, or the folder cannot be written
   */
  public OutputFile(Path file, String... endings) {
    this.file = file.toAbsolutePath();
    if (endings.length > 0 && Arrays.stream(endings).noneMatch(this::endsWith)) {
      throw new AkinException(file + ": the name must end in ." + String.join(" or .", endings));
    }
    Path folder = this.file.getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new AkinException(file + ": this is a folder; give a file's name");
    }
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new AkinException(file + ": its folder is not there or cannot be written");
    }
  }

  /** Returns the absolute path. */
  public Path path() {
    return file;
  }

  boolean endsWith(String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith("." + ending);
  }

  /** Writes the bytes. */
  public void write(byte[] bytes) {
    replace(draft -> Files.write(draft, bytes));
  }

  /** Writes the text as UTF-8. */
  public void write(Text text) {
    replace(
        draft -> {
          try (var out =
              new OutputStreamWriter(Files.newOutputStream(draft), StandardCharsets.UTF_8)) {
            text.writeTo(out);
          }
        });
  }

  private void replace(Content content) {
    Path draft = file.resolveSibling(".akin-" + UUID.randomUUID() + ".part");
    try {
      try {
        content.writeTo(draft);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new AkinException(file + ": cannot be written: " + e.getMessage(), e);
    }
  }
}
