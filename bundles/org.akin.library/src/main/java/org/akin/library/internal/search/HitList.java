package org.akin.library.internal.search;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.akin.api.compare.Comparison;
import org.akin.api.compare.Relation;
import org.akin.api.library.Hit;
import org.akin.api.library.LibraryPart;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.StoredFile;
import org.akin.library.internal.store.StoredPart;
import org.akin.library.internal.store.Where;

/** Turns shapes, best first, into hits: the places where each occurs. */
final class HitList {
  private final Request request;
  private final Where filter;
  private final Map<Integer, List<Path>> assembliesByShape = new HashMap<>();
  private final List<Hit> hits = new ArrayList<>();

  HitList(Request request) {
    this.request = request;
    this.filter = request.filter();
  }

  /** Returns the hits of a ranking, as far as the options want them. */
  static List<Hit> of(Request request, List<Ranked> ranking, Function<Ranked, Relation> relation) {
    var list = new HitList(request);
    for (Ranked ranked : ranking) {
      if (list.isFull() || (ranked.score() < Ranked.CLOSE && !request.options().all())) {
        break;
      }
      Optional<Comparison> comparison = ranked.verdict().flatMap(Verifier.Verdict::comparison);
      list.add(
          ranked.candidate().shape(),
          (part, usedIn) ->
              new Hit(
                  part,
                  ranked.score(),
                  relation.apply(ranked),
                  comparison,
                  Optional.empty(),
                  usedIn));
    }
    return list.hits();
  }

  boolean isFull() {
    return hits.size() >= request.options().top();
  }

  /**
   * Adds a shape's files, and then its uses in assemblies. A part that many assemblies use under
   * one name is one hit, and none besides its own file.
   */
  void add(int shape, BiFunction<LibraryPart, List<Path>, Hit> hit) {
    Sql sql = request.sql();
    Where here = Where.of("p.shape = ?", shape).and(filter);
    int room = request.options().top() - hits.size();
    List<StoredPart> parts =
        StoredPart.page(sql, here.and(Where.of("p.position = 0")), 0, 2 * Math.min(room, 1 << 29));
    Set<Path> referrers = new HashSet<>();
    for (StoredPart part : parts) {
      if (isCurrent(part)) {
        referrers.addAll(referrers(part.part().file()));
        hits.add(hit.apply(part.part(), usedIn(part)));
      }
    }
    Set<List<String>> names = new HashSet<>();
    for (StoredPart part : StoredPart.where(sql, here.and(Where.of("p.position > 0")))) {
      if (!isFull()
          && !referrers.contains(part.part().file())
          && isCurrent(part)
          && names.add(List.of(part.part().name(), part.part().number()))) {
        hits.add(hit.apply(part.part(), usedIn(part)));
      }
    }
  }

  /** What was found of a file's old content must not be said of its new one. */
  boolean isCurrent(StoredPart part) {
    Path file = part.part().file();
    boolean changed = StoredFile.at(request.sql(), file).orElseThrow().hasChanged(request.sql());
    if (changed) {
      request.warnings().add(file + " has changed and was left out; index it again.");
    }
    return !changed;
  }

  private List<Path> usedIn(StoredPart part) {
    Set<Path> assemblies =
        new TreeSet<>(
            assembliesByShape.computeIfAbsent(
                part.shape(),
                shape ->
                    request
                        .sql()
                        .paths("SELECT path FROM parts WHERE shape = ? AND position > 0", shape)));
    if (!part.isComponent()) {
      assemblies.addAll(referrers(part.part().file()));
    }
    return List.copyOf(assemblies);
  }

  private List<Path> referrers(Path file) {
    return request
        .sql()
        .paths(
            "SELECT f.path FROM file_references r JOIN files f ON f.id = r.file"
                + " WHERE r.path = ? AND NOT f.missing",
            file);
  }

  List<Hit> hits() {
    return hits.stream().limit(request.options().top()).toList();
  }
}
