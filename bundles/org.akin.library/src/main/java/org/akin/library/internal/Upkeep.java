package org.akin.library.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.api.library.Maintenance;
import org.akin.library.internal.store.Database;
import org.akin.library.internal.store.Folders;
import org.akin.library.internal.store.Housekeeping;
import org.akin.library.internal.store.SideFiles;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.Store;
import org.akin.library.internal.store.StoredDescriptor;
import org.akin.library.internal.store.StoredFile;
import org.akin.library.internal.store.StoredPath;
import org.akin.library.internal.store.Where;
import org.akin.library.internal.store.WriterLock;

/** Backs up, checks, merges, relocates and forgets. */
final class Upkeep implements Maintenance {
  private final Store store;
  private final Database database;

  Upkeep(Store store) {
    this.store = store;
    this.database = store.database();
  }

  @Override
  public void backUp(Path target) {
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new AkinException(target + " is there already; a backup overwrites nothing");
    }
    try {
      SideFiles.publish(target.toAbsolutePath(), database::copyTo);
    } catch (IOException | AkinException e) {
      throw new AkinException("no backup was written to " + target + ": " + e.getMessage(), e);
    }
  }

  @Override
  public List<String> check() {
    try {
      return database.read(Upkeep::problems);
    } catch (AkinException e) {
      return List.of(String.valueOf(e.getMessage()));
    }
  }

  private static List<String> problems(Sql sql) {
    List<String> problems = sql.list("PRAGMA integrity_check", row -> row.getString(1));
    problems.remove("ok");
    sql.each(
        "SELECT \"table\", parent, count(*) FROM pragma_foreign_key_check GROUP BY 1, 2",
        row ->
            problems.add(
                "%s rows of %s refer to %s that are gone"
                    .formatted(row.getLong(3), row.getString(1), row.getString(2))));
    sql.each(
        """
        SELECT path FROM files WHERE failure IS NULL
          AND NOT EXISTS (SELECT 1 FROM occurrences WHERE file = files.id) ORDER BY path""",
        row -> problems.add(row.getString(1) + " has neither a part nor a failure"));
    sql.each(
        "SELECT DISTINCT path FROM signatures g JOIN parts p ON p.shape = g.shape"
            + " WHERE g.checksum != checksum(g.signature) ORDER BY path",
        row -> problems.add(row.getString(1) + " has a damaged signature; forget it and index it"));
    return problems;
  }

  @Override
  public int merge(Path other) {
    Path source = StoredPath.real(other);
    if (!Files.isRegularFile(source)
        || source.toFile().length() == 0
        || source.equals(database.file())) {
      throw new AkinException(other + " is not another library");
    }
    Database.open(source).close();
    try (var _ = WriterLock.take(database)) {
      int added =
          database.changeWith(
              source,
              sql -> {
                long before = sql.number("SELECT count(*) FROM main.files");
                sql.resource("merge.sql");
                StoredDescriptor.noteGaps(sql, Where.ALWAYS);
                return (int) (sql.number("SELECT count(*) FROM main.files") - before);
              });
      Housekeeping.finish(store);
      return added;
    }
  }

  @Override
  public int relocate(Path from, Path to) {
    if (!Files.exists(to)) {
      throw new AkinException(to + ": no such file or folder");
    }
    try (var _ = WriterLock.take(database)) {
      int moved = database.change(sql -> relocate(sql, storedName(sql, from), StoredPath.real(to)));
      Housekeeping.finish(store);
      return moved;
    }
  }

  /** The old place may be a path of another machine, even of another system. */
  private static String storedName(Sql sql, Path folder) {
    return Stream.of(
            folder.toString().replace('\\', '/').replaceFirst("/+$", ""),
            StoredPath.of(folder.toAbsolutePath().normalize()),
            StoredPath.of(StoredPath.real(folder)))
        .filter(name -> !name.isEmpty() && StoredFile.anyBelow(sql, name))
        .findFirst()
        .orElseThrow(() -> new AkinException("the library has no file in " + folder));
  }

  private static int relocate(Sql sql, String from, Path to) {
    Where old = Where.below("path", from);
    String target = StoredPath.of(to);
    if (StoredPath.prefix(target).startsWith(StoredPath.prefix(from))
        && StoredFile.anyBelow(sql, target)) {
      throw new AkinException("the library already has files in " + to);
    }
    // A file that was indexed at the new place meanwhile stays, and takes over the annotations.
    String twins =
        "SELECT id, (SELECT id FROM files twin WHERE twin.path = ? || substr(files.path, length(?) + 1))"
            + " AS heir FROM files WHERE heir IS NOT NULL AND ";
    List<Map.Entry<Integer, Integer>> superseded =
        sql.list(
            twins + old.text(),
            row -> Map.entry(row.getInt(1), row.getInt(2)),
            old.after(target, from));
    for (Map.Entry<Integer, Integer> pair : superseded) {
      StoredFile.copyAnnotations(sql, pair.getKey(), pair.getValue());
      sql.update("DELETE FROM files WHERE id = ?", pair.getKey());
    }
    Folders.remember(sql, to, new Folders(sql).givenAround(Path.of(from)).findFirst());
    sql.update("UPDATE files SET missing = 0 WHERE " + old.text(), old.bind());
    int moved = rename(sql, "files", "path", from, target);
    rename(sql, "files", "link", from, target);
    rename(sql, "file_references", "path", from, target);
    rename(sql, "folders", "path", from, target);
    sql.update("DELETE FROM folders WHERE path = ?", from);
    markAbsent(sql, to);
    StoredDescriptor.noteGaps(sql, Where.below("p.path", to));
    return moved + superseded.size();
  }

  private static int rename(Sql sql, String table, String column, String from, String to) {
    Where old = Where.below(column, from);
    return sql.update(
        "UPDATE OR IGNORE %1$s SET %2$s = ? || substr(%2$s, length(?) + 1) WHERE %3$s"
            .formatted(table, column, old.text()),
        old.after(to, from));
  }

  private static void markAbsent(Sql sql, Path folder) {
    StoredFile.where(sql, Where.below("path", folder)).stream()
        .filter(file -> !Files.exists(file.path()))
        .forEach(file -> sql.update("UPDATE files SET missing = 1 WHERE id = ?", file.id()));
  }

  @Override
  public void dropDescriptor(String id) {
    try (var _ = WriterLock.take(database)) {
      database.write(
          sql -> {
            List<String> names =
                StoredDescriptor.searchable(sql).stream().map(StoredDescriptor::name).toList();
            if (!names.contains(id)) {
              throw new AkinException(
                  "the library was not indexed with "
                      + id
                      + "; it has "
                      + String.join(", ", names));
            }
            sql.update("DELETE FROM descriptors WHERE name = ?", id);
          });
    }
  }

  int forget(List<Path> paths) {
    try (var _ = WriterLock.take(database)) {
      int forgotten =
          database.change(
              sql -> paths.stream().mapToInt(path -> forget(sql, StoredPath.real(path))).sum());
      Housekeeping.finish(store);
      return forgotten;
    }
  }

  private static int forget(Sql sql, Path path) {
    Where folders = Where.below("path", path);
    sql.update("DELETE FROM folders WHERE " + folders.text(), folders.bind());
    Where files = folders.or(Where.below("link", path));
    return sql.update("DELETE FROM files WHERE " + files.text(), files.bind());
  }
}
