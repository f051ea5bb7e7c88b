package org.akin.library.internal.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.akin.api.AkinException;
import org.akin.api.Progress;

/**
 * Admits one long change at a time, across threads and processes, and says who holds it. The system
 * frees it when its process dies.
 */
public final class WriterLock implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(100);

  /** The locked byte lies past the text, which Windows would not let others read. */
  private static final long LOCKED_BYTE = 1 << 20;

  /** Closing any channel of a file drops the process's POSIX lock, so threads queue here first. */
  private static final Set<Path> TAKEN_HERE = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private WriterLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Takes the lock, and names its holder to the progress while it waits. */
  public static WriterLock await(Database database, Progress progress) {
    return take(
        database,
        holder -> {
          progress.report("Waiting for " + holder + ", which is changing the library", 0, 0);
          progress.check();
          LockSupport.parkNanos(POLL.toNanos());
        });
  }

  /**
   * Takes the lock at once.
   *
   * @throws AkinException if it is held
   */
  public static WriterLock take(Database database) {
    return take(
        database,
        holder -> {
          throw new AkinException(
              "the library %s is being changed by %s; try again when that has ended"
                  .formatted(database.file(), holder));
        });
  }

  private static WriterLock take(Database database, Consumer<String> whileHeld) {
    database.checkWritable();
    Path file = Path.of(database.file() + "-lock");
    while (!TAKEN_HERE.add(file)) {
      whileHeld.accept("another job of this program");
    }
    try {
      return lock(file, whileHeld);
    } catch (IOException e) {
      TAKEN_HERE.remove(file);
      throw new AkinException("the library cannot be locked: " + file + ": " + e.getMessage(), e);
    } catch (RuntimeException e) {
      TAKEN_HERE.remove(file);
      throw e;
    }
  }

  private static WriterLock lock(Path file, Consumer<String> whileHeld) throws IOException {
    var channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      while (channel.tryLock(LOCKED_BYTE, 1, false) == null) {
        whileHeld.accept(Files.readString(file));
      }
      String holder =
          "process " + ProcessHandle.current().pid() + " of " + System.getProperty("user.name");
      channel.truncate(0).write(StandardCharsets.UTF_8.encode(holder));
      return new WriterLock(file, channel);
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      TAKEN_HERE.remove(file);
    }
  }
}
