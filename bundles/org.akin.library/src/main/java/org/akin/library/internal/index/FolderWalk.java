package org.akin.library.internal.index;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.akin.api.Cancellation;
import org.jspecify.annotations.Nullable;

/**
 * Visits each regular file below some real paths once, by its real path. Symbolic links are
 * followed last, so a file that also lies below a root is not credited to a link.
 */
final class FolderWalk {
  /** Is told what the walk finds. */
  interface Listener {
    /** Gets a file, with the first link on the way to it. */
    void file(Path file, BasicFileAttributes attributes, Optional<Path> link);

    /** Gets a folder before its files. */
    default void folder(Path folder) {}

    /** Gets a file or folder that cannot be read, or a link that leads nowhere. */
    default void unreachable(Path path) {}
  }

  private record Start(Path path, Optional<Path> link) {}

  private final Listener listener;
  private final Cancellation cancellation;
  private final Deque<Start> starts = new ArrayDeque<>();
  private final Set<Path> visited = new HashSet<>();

  private FolderWalk(Listener listener, Cancellation cancellation) {
    this.listener = listener;
    this.cancellation = cancellation;
  }

  static void walk(List<Path> roots, Listener listener, Cancellation cancellation) {
    var walk = new FolderWalk(listener, cancellation);
    roots.stream().sorted().forEach(root -> walk.starts.add(new Start(root, Optional.empty())));
    while (!walk.starts.isEmpty()) {
      walk.walk(walk.starts.remove());
    }
  }

  private void walk(Start start) {
    Path parent = start.path().getParent();
    boolean file = !Files.isDirectory(start.path());
    if (file && (visited.contains(parent) || !visited.add(start.path()))) {
      return;
    }
    try {
      Files.walkFileTree(start.path(), new Visitor(start));
    } catch (IOException e) {
      listener.unreachable(start.path());
    }
  }

  private final class Visitor extends SimpleFileVisitor<Path> {
    private final Start start;

    Visitor(Start start) {
      this.start = start;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      if (!visited.add(folder)) {
        return FileVisitResult.SKIP_SUBTREE;
      }
      listener.folder(folder);
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      cancellation.check();
      if (attributes.isSymbolicLink()) {
        follow(file);
      } else if (attributes.isRegularFile()
          && (file.equals(start.path()) || !visited.contains(file))) {
        listener.file(file, attributes, start.link());
      }
      return FileVisitResult.CONTINUE;
    }

    private void follow(Path link) {
      try {
        starts.add(new Start(link.toRealPath(), start.link().or(() -> Optional.of(link))));
      } catch (IOException e) {
        listener.unreachable(link);
      }
    }

    @Override
    public FileVisitResult visitFileFailed(Path path, IOException cause) {
      if (!(cause instanceof NoSuchFileException)) {
        listener.unreachable(path);
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException cause) {
      if (cause != null) {
        listener.unreachable(folder);
      }
      return FileVisitResult.CONTINUE;
    }
  }
}
