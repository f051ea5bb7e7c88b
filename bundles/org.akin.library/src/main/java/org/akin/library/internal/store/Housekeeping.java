package org.akin.library.internal.store;

import java.util.UUID;

/** Clears away shapes that no file holds, and packs the vectors. It needs the writer's lock. */
public final class Housekeeping {
  /** How many changes a search takes from the database before they are worth packing. */
  private static final int LOOSE_ROWS = 2048;

  private static final String ORPHANS =
      "FROM shapes WHERE id IN (SELECT shape FROM loosened)"
          + " AND NOT EXISTS (SELECT 1 FROM occurrences WHERE shape = shapes.id)";

  private Housekeeping() {}

  /** Ends a change. */
  public static void finish(Store store) {
    if (store.database().read(sql -> sql.number("SELECT count(*) " + ORPHANS)) > 0) {
      store
          .database()
          .change(sql -> sql.list("DELETE " + ORPHANS + " RETURNING key", row -> row.getString(1)))
          .forEach(key -> SideFiles.discard(store.sideFiles().shape(key)));
    }
    if (store.database().read(Housekeeping::looseRows) > LOOSE_ROWS) {
      pack(store);
      store.database().write(sql -> sql.update("DELETE FROM loosened"));
    }
  }

  /** Packs in the middle of a long run, each time the library has doubled. */
  public static void packIfDoubled(Store store) {
    if (store
        .database()
        .read(sql -> looseRows(sql) > LOOSE_ROWS + VectorPack.current(sql).until())) {
      pack(store);
    }
  }

  private static long looseRows(Sql sql) {
    return VectorPack.newest(sql)
        - VectorPack.current(sql).until()
        + sql.number("SELECT count(*) FROM loosened");
  }

  private static void pack(Store store) {
    VectorPack pack =
        store
            .database()
            .read(
                sql -> {
                  var next = new VectorPack(UUID.randomUUID().toString(), VectorPack.newest(sql));
                  // A file that cannot be written now is tried again by the search that needs it.
                  for (StoredDescriptor descriptor : StoredDescriptor.searchable(sql)) {
                    next.write(sql, store.sideFiles(), descriptor.id());
                  }
                  return next;
                });
    store
        .database()
        .write(
            sql ->
                sql.update(
                    "UPDATE library SET pack = ?, packed_until = ?", pack.name(), pack.until()));
    pack.discardOthers(store.sideFiles());
  }
}
