package org.akin.library.internal.index;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.akin.library.internal.store.Folders;

/** Tells a file that has gone from one that is out of reach, such as on a share that is offline. */
final class Availability {
  private final Folders folders;
  private final Map<Path, Boolean> offline = new HashMap<>();

  Availability(Folders folders) {
    this.folders = folders;
  }

  /** Returns whether a folder is missing, empty or unreadable, as a share that is offline is. */
  static boolean looksOffline(Path folder) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      return !entries.iterator().hasNext();
    } catch (IOException e) {
      return true;
    }
  }

  /** Returns whether a file lies in an indexed folder; of others it cannot be told. */
  boolean isIndexed(Path file) {
    return folders.around(file).findAny().isPresent();
  }

  /** Returns the indexed folder, or that of a file indexed alone, that hides a file just now. */
  Optional<Path> offlineFolder(Path file) {
    return folders
        .around(file)
        .map(root -> root.equals(file) ? Objects.requireNonNull(file.getParent()) : root)
        .filter(folder -> offline.computeIfAbsent(folder, Availability::looksOffline))
        .findFirst();
  }
}
