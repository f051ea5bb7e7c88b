package org.akin.library.internal.duplicates;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.akin.api.library.Decisions;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.StoredPart;
import org.akin.library.internal.store.Where;

/** A row of the table {@code decisions} whose parts are both there. */
record StoredDecision(StoredPart part, StoredPart other, boolean stale) {
  /** Returns the decisions about one part. */
  static List<StoredDecision> about(Sql sql, StoredPart part) {
    return where(sql, Where.of("file = ? AND label = ?", part.file(), part.label()));
  }

  /** Returns the decisions for which a condition holds, by path. */
  static List<StoredDecision> where(Sql sql, Where where) {
    List<StoredDecision> decisions = new ArrayList<>();
    sql.each(
        "SELECT * FROM decisions WHERE " + where.text(),
        row -> {
          List<String> keys = List.of(row.getString(3), row.getString(6));
          for (StoredPart part : find(sql, row.getInt(1), row.getString(2))) {
            for (StoredPart other : find(sql, row.getInt(4), row.getString(5))) {
              boolean same = keys.equals(List.of(part.part().shapeKey(), other.part().shapeKey()));
              decisions.add(new StoredDecision(part, other, !same));
            }
          }
        },
        where.bind());
    decisions.sort(
        Comparator.comparing(StoredDecision::part, StoredPart.BY_PATH)
            .thenComparing(StoredDecision::other, StoredPart.BY_PATH));
    return decisions;
  }

  private static List<StoredPart> find(Sql sql, int file, String label) {
    return StoredPart.where(sql, Where.of("p.file = ? AND p.label = ?", file, label));
  }

  /** Records a decision about the shapes as they are now. */
  static void put(Sql sql, StoredPart part, StoredPart other) {
    sql.update(
        "REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?)",
        part.file(),
        part.label(),
        part.part().shapeKey(),
        other.file(),
        other.label(),
        other.part().shapeKey());
  }

  Decisions.Decision decision() {
    return new Decisions.Decision(
        part.part(), part.equals(other) ? Optional.empty() : Optional.of(other.part()), stale);
  }
}
