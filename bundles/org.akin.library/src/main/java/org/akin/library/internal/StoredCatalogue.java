package org.akin.library.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.akin.api.Cancellation;
import org.akin.api.Shape;
import org.akin.api.library.Catalogue;
import org.akin.api.library.Failure;
import org.akin.api.library.LibraryPart;
import org.akin.api.library.PartFilter;
import org.akin.library.internal.store.Conditions;
import org.akin.library.internal.store.Folding;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.Store;
import org.akin.library.internal.store.StoredFailure;
import org.akin.library.internal.store.StoredPart;
import org.akin.library.internal.store.StoredPath;
import org.akin.library.internal.store.Where;

/** Browses a library. */
final class StoredCatalogue implements Catalogue {
  private static final String HAS_WORD =
      """
      (instr(fold(p.path || ' ' || p.name || ' ' || p.number), ?) OR EXISTS (SELECT 1 FROM attributes a
        WHERE a.file = p.file AND a.label = p.label AND instr(a.folded_text, ?)))""";

  private final Store store;

  StoredCatalogue(Store store) {
    this.store = store;
  }

  @Override
  public List<Path> subfolders(Path folder) {
    String prefix = prefix(folder);
    return store.database().read(sql -> subfolders(sql, prefix));
  }

  /** Jumps from each subfolder past all that lies in it. */
  private static List<Path> subfolders(Sql sql, String prefix) {
    List<Path> found = new ArrayList<>();
    for (Optional<String> next = firstNested(sql, prefix, prefix); next.isPresent(); ) {
      String subfolder = next.get().substring(0, next.get().indexOf('/', prefix.length()));
      found.add(Path.of(subfolder));
      next = firstNested(sql, prefix, StoredPath.end(subfolder));
    }
    return found.stream().sorted().toList();
  }

  private static Optional<String> firstNested(Sql sql, String prefix, String from) {
    return sql.one(
        "SELECT path FROM files WHERE path >= ? AND path < ? AND NOT missing"
            + " AND instr(substr(path, length(?) + 1), '/') ORDER BY path LIMIT 1",
        row -> row.getString(1),
        from,
        StoredPath.end(prefix),
        prefix);
  }

  private static String prefix(Path folder) {
    return StoredPath.prefix(StoredPath.of(StoredPath.real(folder)));
  }

  @Override
  public long count(PartFilter filter) {
    return store
        .database()
        .read(
            sql -> {
              Where where = where(sql, filter);
              return sql.number("SELECT count(*) FROM parts p WHERE " + where.text(), where.bind());
            });
  }

  @Override
  public List<LibraryPart> parts(PartFilter filter, long offset, int limit) {
    return list(sql -> StoredPart.page(sql, where(sql, filter), offset, limit));
  }

  @Override
  public List<LibraryPart> partsOf(Path file) {
    return list(sql -> StoredPart.where(sql, Where.of("p.path = ?", StoredPath.real(file))));
  }

  private List<LibraryPart> list(Function<Sql, List<StoredPart>> query) {
    return store.database().read(query).stream().map(StoredPart::part).toList();
  }

  private static Where where(Sql sql, PartFilter filter) {
    Where where = Conditions.all(sql, filter.where());
    if (filter.folder().isPresent()) {
      Path folder = StoredPath.real(filter.folder().get());
      where = where.and(Where.below("p.path", folder));
      if (!filter.recursive()) {
        where =
            where.and(Where.of("NOT instr(substr(p.path, length(?) + 1), '/')", prefix(folder)));
      }
    }
    if (!filter.components()) {
      where = where.and(Where.of("p.position = 0"));
    }
    return Arrays.stream(Folding.fold(filter.text()).split(" ", -1))
        .filter(word -> !word.isEmpty())
        .map(word -> Where.of(HAS_WORD, word, word))
        .reduce(where, Where::and);
  }

  @Override
  public List<Failure> failures(long offset, int limit) {
    return store.database().read(sql -> StoredFailure.page(sql, offset, limit)).stream()
        .map(StoredFailure::failure)
        .toList();
  }

  @Override
  public Shape shape(LibraryPart part, Cancellation cancellation) {
    return store.geometry().require(part, cancellation);
  }
}
