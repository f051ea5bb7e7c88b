package org.akin.library.internal.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.akin.api.AkinException;

/** A place for a library that lives only as long as some work. */
public final class Scratch {
  private Scratch() {}

  /** Work on a library's file, which is not there at first. */
  @FunctionalInterface
  public interface Work<T> {
    /** Does the work, and closes what it opened. */
    T with(Path file) throws IOException;
  }

  /** Does some work in a temporary folder, and deletes that. */
  public static <T> T run(Work<T> work) {
    try {
      Path folder = Files.createTempDirectory("akin-library").toRealPath();
      try {
        return work.with(folder.resolve("library.akin"));
      } finally {
        try (Stream<Path> all = Files.walk(folder)) {
          all.sorted(Comparator.reverseOrder()).forEach(SideFiles::discard);
        }
      }
    } catch (IOException e) {
      throw new AkinException("no temporary library can be made: " + e.getMessage(), e);
    }
  }

  /** Returns a library's database as the bytes of one file. */
  public static byte[] bytesOf(Database database) {
    return run(
        copy -> {
          database.copyTo(copy);
          return Files.readAllBytes(copy);
        });
  }
}
