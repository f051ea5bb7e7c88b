package org.akin.library.internal.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.akin.library.internal.store.SideFiles;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.VectorPack;

/**
 * One descriptor's rows at one revision of the library.
 *
 * @param blocks the packed rows, and then those that came later
 * @param newest the last signature id in the blocks
 * @param retired the shapes among the rows that no file holds now
 */
record Snapshot(
    long revision, VectorPack pack, List<VectorPack.Rows> blocks, long newest, BitSet retired) {
  /** Returns the snapshot of what a transaction sees, reusing what it can of an earlier one. */
  static Snapshot of(Sql sql, SideFiles sideFiles, int descriptor, Optional<Snapshot> earlier) {
    long revision = sql.number("SELECT revision FROM library");
    if (earlier.isPresent() && earlier.get().revision == revision) {
      return earlier.get();
    }
    VectorPack pack = VectorPack.current(sql);
    Optional<Snapshot> base =
        earlier.filter(old -> old.pack.equals(pack) && old.revision < revision);
    List<VectorPack.Rows> blocks =
        new ArrayList<>(
            base.map(Snapshot::blocks)
                .orElseGet(() -> List.of(pack.rows(sql, sideFiles, descriptor))));
    long after = base.map(Snapshot::newest).orElse(pack.until());
    long newest = Math.max(after, VectorPack.newest(sql));
    blocks.add(VectorPack.read(sql, descriptor, after, newest));
    blocks.removeIf(rows -> rows.count() == 0);
    BitSet retired =
        sql.ids(
            """
            SELECT shape FROM (SELECT shape FROM loosened
              UNION SELECT shape FROM files CROSS JOIN occurrences ON file = id WHERE missing) doubtful
            WHERE NOT EXISTS (SELECT 1 FROM parts WHERE shape = doubtful.shape)""");
    return new Snapshot(revision, pack, blocks, newest, retired);
  }
}
