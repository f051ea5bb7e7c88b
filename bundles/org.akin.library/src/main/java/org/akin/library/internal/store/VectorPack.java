package org.akin.library.internal.store;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.akin.library.internal.shape.Profile;

/**
 * The rows that a search scans, one for each described shape: its id, the first eight bytes of its
 * key, its {@link Profile} and its shortlist vector. Those up to a signature id are packed in a
 * side file that never changes, with the row length and a checksum at its end; later ones are read
 * from the database.
 *
 * @param name tells this pack's files from those of earlier packs and of restored backups
 * @param until the last signature id that is packed
 */
public record VectorPack(String name, long until) {
  /** Where the start of the key lies in a row. */
  public static final int KEY = Integer.BYTES;

  /** Where the profile lies in a row. */
  public static final int PROFILE = KEY + Long.BYTES;

  /** Where the vector lies in a row. */
  public static final int VECTOR = PROFILE + Profile.BYTES;

  private static final int TRAILER = 2 * Integer.BYTES;
  private static final long CHECKSUM_STEP = 1 << 26;

  /** Rows of one length. */
  public record Rows(MemorySegment bytes, int rowLength) {
    /** Returns the number of rows. */
    public int count() {
      return (int) (bytes.byteSize() / rowLength);
    }
  }

  /** Returns a library's present pack. */
  public static VectorPack current(Sql sql) {
    return sql.one(
            "SELECT pack, packed_until FROM library",
            row -> new VectorPack(row.getString(1), row.getLong(2)))
        .orElseThrow();
  }

  /** Returns the id of the newest signature. */
  public static long newest(Sql sql) {
    return sql.number("SELECT max(id) FROM signatures");
  }

  /** Returns a descriptor's rows after one signature id and up to another, from the database. */
  public static Rows read(Sql sql, int descriptor, long after, long until) {
    var bytes = new ByteArrayOutputStream();
    int rowLength = copy(sql, descriptor, after, until, bytes);
    return new Rows(MemorySegment.ofArray(bytes.toByteArray()), rowLength);
  }

  /** Returns a descriptor's packed rows. A side file that is missing or damaged is made again. */
  public Rows rows(Sql sql, SideFiles sideFiles, int descriptor) {
    Path file = file(sideFiles, descriptor);
    return map(file)
        .or(() -> until > 0 && write(sql, sideFiles, descriptor) ? map(file) : Optional.empty())
        .orElseGet(() -> read(sql, descriptor, 0, until));
  }

  /** Writes a descriptor's side file, and returns whether the disk allowed it. */
  public boolean write(Sql sql, SideFiles sideFiles, int descriptor) {
    try {
      SideFiles.publish(
          file(sideFiles, descriptor),
          partial -> {
            var checked = new CheckedOutputStream(Files.newOutputStream(partial), new CRC32C());
            try (var out = new DataOutputStream(new BufferedOutputStream(checked))) {
              out.writeInt(copy(sql, descriptor, 0, until, out));
              out.flush();
              out.writeInt((int) checked.getChecksum().getValue());
            }
          });
      return true;
    } catch (IOException | UncheckedIOException e) {
      return false;
    }
  }

  /** Deletes the side files of other packs. */
  public void discardOthers(SideFiles sideFiles) {
    File[] others = sideFiles.vectors().toFile().listFiles((_, file) -> !file.startsWith(name));
    for (File other : Objects.requireNonNullElse(others, new File[0])) {
      SideFiles.discard(other.toPath());
    }
  }

  private Path file(SideFiles sideFiles, int descriptor) {
    return sideFiles.vectors().resolve(name + "." + descriptor);
  }

  private static int copy(Sql sql, int descriptor, long after, long until, OutputStream out) {
    var rowLength = new AtomicInteger(VECTOR);
    sql.each(
        """
        SELECT s.id, unhex(substr(s.key, 1, 16)), s.profile, g.vector
        FROM signatures g CROSS JOIN shapes s ON s.id = g.shape
        WHERE g.id > ? AND g.id <= ? AND +g.descriptor = ? AND g.failure IS NULL""",
        row -> {
          byte[] vector = row.getBytes(4);
          rowLength.set(VECTOR + vector.length);
          ByteBuffer bytes = ByteBuffer.allocate(rowLength.get());
          bytes.putInt(row.getInt(1)).put(row.getBytes(2)).put(row.getBytes(3)).put(vector);
          try {
            out.write(bytes.array());
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        after,
        until,
        descriptor);
    return rowLength.get();
  }

  private static Optional<Rows> map(Path file) {
    try (var channel = FileChannel.open(file)) {
      long length = channel.size() - TRAILER;
      if (length < 0) {
        return Optional.empty();
      }
      MemorySegment all =
          channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto());
      ByteBuffer trailer = all.asSlice(length).asByteBuffer();
      int rowLength = trailer.getInt();
      return trailer.getInt() == checksum(all.asSlice(0, length + Integer.BYTES))
          ? Optional.of(new Rows(all.asSlice(0, length), rowLength))
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static int checksum(MemorySegment bytes) {
    var checksum = new CRC32C();
    for (long at = 0; at < bytes.byteSize(); at += CHECKSUM_STEP) {
      checksum.update(
          bytes.asSlice(at, Math.min(CHECKSUM_STEP, bytes.byteSize() - at)).asByteBuffer());
    }
    return (int) checksum.getValue();
  }
}
