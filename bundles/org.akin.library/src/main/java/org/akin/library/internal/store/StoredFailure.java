package org.akin.library.internal.store;

import java.nio.file.Path;
import java.util.List;
import org.akin.api.library.Failure;

/** A file that could not be read, or that has a part which a descriptor failed on. */
public record StoredFailure(int file, Failure failure) {
  /** One row a file; of several failed parts, the first gives the cause. */
  private static final String ALL =
      """
      SELECT id, path, failure, 0 FROM files WHERE failure IS NOT NULL AND NOT missing
      UNION ALL
      SELECT p.file, p.path, iif(p.position > 0, p.name || ': ', '') || g.failure,
        min(p.position * 1000 + d.position)
      FROM signatures g INDEXED BY signatures_failed
        CROSS JOIN parts p ON p.shape = g.shape JOIN descriptors d ON d.id = g.descriptor
      WHERE g.failure IS NOT NULL GROUP BY p.file""";

  /** Returns some of the failures, by path. */
  public static List<StoredFailure> page(Sql sql, long offset, int limit) {
    return sql.list(
        ALL + " ORDER BY 2 LIMIT ? OFFSET ?",
        row ->
            new StoredFailure(
                row.getInt(1), new Failure(Path.of(row.getString(2)), row.getString(3))),
        limit,
        offset);
  }

  /** Returns the number of files that failed. */
  public static long count(Sql sql) {
    return sql.number("SELECT count(*) FROM (" + ALL + ")");
  }
}
