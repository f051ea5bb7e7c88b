package org.akin.library.internal.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;

/** A file's size and time of change, in nanoseconds. */
public record Stamp(long size, long modified) {
  /** The stamp of a file that is not there, or cannot be reached. */
  public static final Stamp ABSENT = new Stamp(-1, 0);

  /** Returns the stamp in a file's attributes. */
  public static Stamp of(BasicFileAttributes attributes) {
    return new Stamp(attributes.size(), attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
  }

  /** Returns a file's stamp now. */
  public static Stamp of(Path file) {
    try {
      return of(Files.readAttributes(file, BasicFileAttributes.class));
    } catch (IOException e) {
      return ABSENT;
    }
  }
}
