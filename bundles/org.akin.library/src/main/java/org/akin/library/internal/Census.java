package org.akin.library.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.akin.api.LengthUnit;
import org.akin.api.library.LibraryStatus;
import org.akin.library.internal.descriptor.Installed;
import org.akin.library.internal.store.Conditions;
import org.akin.library.internal.store.Folders;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.StoredDescriptor;
import org.akin.library.internal.store.StoredFailure;
import org.akin.library.internal.store.Where;

/** Counts what a library holds. */
final class Census {
  private static final String READ =
      "SELECT count(*) FROM files WHERE NOT missing AND failure IS NULL";

  private final Sql sql;
  private final Installed installed;

  Census(Sql sql, Installed installed) {
    this.sql = sql;
    this.installed = installed;
  }

  LibraryStatus status() {
    return new LibraryStatus(
        sql.number(READ),
        sql.number("SELECT count(*) FROM parts"),
        StoredFailure.count(sql),
        sql.number("SELECT count(*) FROM files WHERE missing"),
        sql.number("PRAGMA page_count") * sql.number("PRAGMA page_size"),
        new Folders(sql)
            .all().entrySet().stream().map(one -> folder(one.getKey(), one.getValue())).toList(),
        StoredDescriptor.searchable(sql).stream().map(this::signatures).toList(),
        Conditions.attributeNames(sql));
  }

  private LibraryStatus.Folder folder(Path path, Optional<LengthUnit> unit) {
    Where below = Where.below("path", path).or(Where.below("link", path));
    return new LibraryStatus.Folder(
        path, unit, sql.number(READ + " AND " + below.text(), below.bind()));
  }

  private LibraryStatus.Signatures signatures(StoredDescriptor row) {
    long answers =
        sql.number(
            "SELECT count(*) FROM shapes CROSS JOIN signatures ON shape = shapes.id"
                + " WHERE descriptor = ?",
            row.id());
    long failures =
        sql.number(
            "SELECT count(*) FROM signatures INDEXED BY signatures_failed"
                + " WHERE failure IS NOT NULL AND descriptor = ?",
            row.id());
    return new LibraryStatus.Signatures(
        row.name(),
        row.version(),
        row.settings(sql).options(),
        answers - failures,
        installed.find(row.name()).isPresent());
  }
}
