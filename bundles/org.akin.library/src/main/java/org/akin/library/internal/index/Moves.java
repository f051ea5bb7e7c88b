package org.akin.library.internal.index;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.akin.api.LengthUnit;
import org.akin.library.internal.store.Folders;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.StoredFile;
import org.akin.library.internal.store.Where;

/**
 * Pairs each file that is new at its path with one of the same bytes that has gone, and hands over
 * the attributes and decisions. Among several, the paths that end most alike are paired first.
 *
 * <p>A file in a folder that looks offline has not gone. But if all of that folder's files turn up
 * elsewhere at once, the folder has moved: they are marked missing, and keep a copy of their
 * attributes and decisions in case it comes back.
 */
final class Moves {
  private final Sql sql;
  private final Tally tally;
  private final Availability availability;
  private final Map<Path, List<Move>> fromOffline = new TreeMap<>();

  private final Folders folders;
  private boolean reread;

  private record Move(StoredFile from, StoredFile to) {}

  Moves(Sql sql, Tally tally) {
    this.sql = sql;
    this.tally = tally;
    this.folders = new Folders(sql);
    this.availability = new Availability(folders);
  }

  /** Returns whether a moved file has brought a unit along, in which it has yet to be read. */
  boolean settle() {
    List<String> hashes =
        sql.list(
            """
            SELECT hash FROM files
            WHERE hash IN (SELECT hash FROM files WHERE fresh AND NOT missing AND +hash != '')
            GROUP BY hash HAVING count(*) > 1""",
            row -> row.getString(1));
    hashes.stream().sorted().flatMap(hash -> pair(hash).stream()).toList().forEach(this::sort);
    fromOffline.forEach(this::moveFolderIfWhole);
    sql.update("UPDATE files SET fresh = 0 WHERE fresh");
    return reread;
  }

  private List<Move> pair(String hash) {
    Set<StoredFile> arrived =
        new LinkedHashSet<>(
            StoredFile.where(sql, Where.of("hash = ? AND +fresh AND NOT missing", hash)));
    Set<StoredFile> left = new LinkedHashSet<>(StoredFile.where(sql, Where.of("hash = ?", hash)));
    left.removeAll(arrived);
    left.removeIf(old -> !old.missing() && !Files.notExists(old.path()));
    List<Move> moves = new ArrayList<>();
    int deepest = left.stream().mapToInt(old -> old.path().getNameCount()).max().orElse(0);
    for (int names = deepest; names > 0 && !left.isEmpty(); names--) {
      int ending = names;
      pairBy(file -> tail(file, ending), left, arrived, moves);
    }
    pairBy(file -> String.valueOf(file.getParent()), left, arrived, moves);
    pairBy(_ -> "", left, arrived, moves);
    return moves;
  }

  private static String tail(Path file, int names) {
    return file.subpath(Math.max(0, file.getNameCount() - names), file.getNameCount()).toString();
  }

  private static void pairBy(
      Function<Path, String> key, Set<StoredFile> left, Set<StoredFile> arrived, List<Move> moves) {
    Map<String, Deque<StoredFile>> waiting = new HashMap<>();
    left.forEach(
        old -> waiting.computeIfAbsent(key.apply(old.path()), _ -> new ArrayDeque<>()).add(old));
    for (StoredFile to : List.copyOf(arrived)) {
      StoredFile from = waiting.getOrDefault(key.apply(to.path()), new ArrayDeque<>()).poll();
      if (from != null) {
        moves.add(new Move(from, to));
        left.remove(from);
        arrived.remove(to);
      }
    }
  }

  private void sort(Move move) {
    Optional<Path> offline =
        move.from().missing() ? Optional.empty() : availability.offlineFolder(move.from().path());
    if (offline.isPresent()) {
      fromOffline.computeIfAbsent(offline.get(), _ -> new ArrayList<>()).add(move);
    } else if (move.from().missing() || availability.isIndexed(move.from().path())) {
      handOver(move);
      sql.update("DELETE FROM files WHERE id = ?", move.from().id());
      carryUnit(folders.given(move.from().path()), move);
      sql.update("DELETE FROM folders WHERE path = ?", move.from().path());
    }
  }

  private void moveFolderIfWhole(Path folder, List<Move> moves) {
    Where below = Where.below("path", folder);
    long files =
        sql.number(
            "SELECT count(*) FROM files WHERE NOT missing AND hash != '' AND " + below.text(),
            below.bind());
    if (moves.size() == files) {
      moves.forEach(this::handOver);
      sql.update("UPDATE files SET missing = 1 WHERE " + below.text(), below.bind());
      moves.stream()
          .filter(move -> folders.givenAround(move.to().path()).findAny().isEmpty())
          .forEach(move -> carryUnit(folders.givenAround(move.from().path()).findFirst(), move));
      sql.update("DELETE FROM folders WHERE " + below.text(), below.bind());
      tally.found(folder);
    }
  }

  /** The file has just been read in another unit, so it must be read once more. */
  private void carryUnit(Optional<LengthUnit> unit, Move move) {
    Path to = move.to().path();
    if (unit.isPresent()
        && folders.given(to).isEmpty()
        && !move.from().reading().equals(move.to().reading())) {
      Folders.remember(sql, to, unit);
      reread = true;
    }
  }

  private void handOver(Move move) {
    StoredFile.copyAnnotations(sql, move.from().id(), move.to().id());
    tally.move(move.from().id(), move.to().id());
  }
}
