package org.akin.library.internal.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Paths as the database keeps them: absolute, free of links, and with {@code /} between names. */
public final class StoredPath {
  private static final int MOST_LINKS = 40;

  private StoredPath() {}

  /** Returns the stored form of a real path. */
  public static String of(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** Returns the real path, as far as it can be followed: the file may be gone or offline. */
  public static Path real(Path path) {
    return real(path.toAbsolutePath(), MOST_LINKS);
  }

  private static Path real(Path path, int links) {
    try {
      return links > 0 && Files.isSymbolicLink(path)
          ? real(path.resolveSibling(Files.readSymbolicLink(path)), links - 1)
          : path.toRealPath();
    } catch (IOException e) {
      Path parent = path.getParent();
      return parent == null ? path : real(parent, links).resolve(path.getFileName()).normalize();
    }
  }

  /** Returns a file's name without its ending. */
  public static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  /** Returns what every stored path inside a folder starts with. */
  public static String prefix(String folder) {
    return folder.endsWith("/") ? folder : folder + "/";
  }

  /** Returns the first text that sorts after every path inside a folder. */
  public static String end(String folder) {
    String prefix = prefix(folder);
    return prefix.substring(0, prefix.length() - 1) + (char) ('/' + 1);
  }
}
