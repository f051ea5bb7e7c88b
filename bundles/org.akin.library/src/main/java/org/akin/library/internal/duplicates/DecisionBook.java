package org.akin.library.internal.duplicates;

import java.util.List;
import java.util.OptionalDouble;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.library.Decisions;
import org.akin.api.library.LibraryPart;
import org.akin.library.internal.search.PreparedShapes;
import org.akin.library.internal.store.Database;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.StoredPart;
import org.akin.library.internal.store.Where;

/** The decisions of one library. */
public final class DecisionBook implements Decisions {
  private static final Where MASTER = Where.of("file = other_file AND label = other_label");

  private final Database database;
  private final PreparedShapes shapes;

  /** Opens them. */
  public DecisionBook(Database database, PreparedShapes shapes) {
    this.database = database;
    this.shapes = shapes;
  }

  @Override
  public void nameMaster(LibraryPart part) {
    List<StoredPart> deposed = database.read(sql -> rivals(sql, StoredPart.of(sql, part)));
    database.write(
        sql -> {
          for (StoredPart rival : deposed) {
            sql.update(
                "DELETE FROM decisions WHERE file = ? AND label = ? AND " + MASTER.text(),
                rival.file(),
                rival.label());
          }
          StoredPart master = StoredPart.of(sql, part);
          StoredDecision.put(sql, master, master);
        });
  }

  private List<StoredPart> rivals(Sql sql, StoredPart part) {

    var cliques = new Cliques(shapes, OptionalDouble.empty(), Cancellation.NONE);
    return StoredDecision.where(sql, MASTER).stream()
        .map(StoredDecision::part)
        .filter(master -> master.profile().hasProportionsOf(part.profile(), 1))
        .filter(
            master ->
                master.shape() == part.shape()
                    || cliques.match(master.part().shapeKey(), part.part().shapeKey()).isPresent())
        .toList();
  }

  @Override
  public void keepBoth(LibraryPart first, LibraryPart second) {
    database.write(
        sql -> {
          StoredPart one = StoredPart.of(sql, first);
          StoredPart other = StoredPart.of(sql, second);
          if (one.equals(other)) {
            throw new AkinException("keeping both takes two different parts");
          }
          StoredDecision.put(sql, one, other);
          StoredDecision.put(sql, other, one);
        });
  }

  @Override
  public void clear(LibraryPart part) {
    database.write(
        sql -> {
          StoredPart stored = StoredPart.of(sql, part);
          sql.update(
              "DELETE FROM decisions"
                  + " WHERE (file = ?1 AND label = ?2) OR (other_file = ?1 AND other_label = ?2)",
              stored.file(),
              stored.label());
        });
  }

  @Override
  public List<Decision> all() {
    return database.read(sql -> StoredDecision.where(sql, Where.ALWAYS)).stream()
        .filter(one -> StoredPart.BY_PATH.compare(one.part(), one.other()) <= 0)
        .map(StoredDecision::decision)
        .toList();
  }
}
