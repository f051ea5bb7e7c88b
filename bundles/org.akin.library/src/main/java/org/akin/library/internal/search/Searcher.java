package org.akin.library.internal.search;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.compare.PartInPart;
import org.akin.api.compare.Relation;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.io.ModelLoader;
import org.akin.api.library.Hit;
import org.akin.api.library.Query;
import org.akin.api.library.SearchOptions;
import org.akin.api.library.SearchResult;
import org.akin.library.internal.descriptor.GuardedDescriptor;
import org.akin.library.internal.descriptor.Installed;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.Store;
import org.akin.library.internal.store.StoredDescriptor;

/** Answers queries on one library, from any number of threads. */
public final class Searcher {
  private final Store store;
  private final Installed installed;
  private final Probes probes;
  private final PreparedShapes shapes;
  private final Optional<PartInPart> partInPart;
  private final Map<String, InUse> inUse = new ConcurrentHashMap<>();

  /** A matching holds as long as neither the library's row nor the bundle's service changes. */
  private record InUse(int row, Descriptor<?> service, Matching<?> matching) {}

  /** Creates the searcher. */
  public Searcher(
      Store store,
      Installed installed,
      ModelLoader loader,
      PreparedShapes shapes,
      Optional<PartInPart> partInPart) {
    this.store = store;
    this.installed = installed;
    this.probes = new Probes(store.geometry(), loader);
    this.shapes = shapes;
    this.partInPart = partInPart;
  }

  /** Searches, handing over the unverified ranking on the way if that is wanted. */
  public SearchResult search(
      Query query,
      SearchOptions options,
      Cancellation cancellation,
      Optional<Consumer<SearchResult>> preview) {
    return store
        .database()
        .read(
            sql -> {
              var request =
                  new Request(sql, probes.of(sql, query, cancellation), options, cancellation);
              return options.inside() ? inside(request) : alike(request, preview);
            });
  }

  /** Returns all other files in the order of a search for one, given a library of whole files. */
  public List<Path> order(Path file, SearchOptions options, Cancellation cancellation) {
    return store
        .database()
        .read(
            sql -> {
              Probe probe = probes.of(sql, Query.of(file), cancellation);
              var request = new Request(sql, probe, options, cancellation);
              List<Ranked> ranking = rank(request, descriptor(request));
              return new Verifier(request, shapes)
                  .promoteMatches(ranking).stream()
                      .flatMap(one -> files(sql, one.candidate().shape(), probe.ownFile()))
                      .toList();
            });
  }

  private static Stream<Path> files(Sql sql, int shape, int except) {
    return sql
        .paths("SELECT path FROM parts WHERE shape = ? AND file != ? ORDER BY +path", shape, except)
        .stream();
  }

  private SearchResult alike(Request request, Optional<Consumer<SearchResult>> preview) {
    StoredDescriptor descriptor = descriptor(request);
    List<Ranked> ranking = rank(request, descriptor);
    preview.ifPresent(
        listener ->
            listener.accept(
                result(
                    request,
                    descriptor.name(),
                    HitList.of(request, ranking, _ -> Relation.UNVERIFIED))));
    List<Ranked> verified = new Verifier(request, shapes).verify(ranking);
    return result(request, descriptor.name(), HitList.of(request, verified, Ranked::relation));
  }

  private SearchResult inside(Request request) {
    PartInPart service =
        partInPart.orElseThrow(() -> new AkinException("no bundle searches inside parts"));
    return result(request, "part-in-part", new InsideSearch(request, service, shapes).hits());
  }

  private List<Ranked> rank(Request request, StoredDescriptor descriptor) {
    List<Ranked> byShape =
        matching(request.sql(), descriptor).rank(request, request.allowedShapes());
    return request.options().anySize()
        ? byShape
        : SizePreference.apply(request.probe().profile(), byShape);
  }

  private static SearchResult result(Request request, String descriptor, List<Hit> hits) {
    Probe probe = request.probe();
    return new SearchResult(
        probe.shape(), probe.measures().size(), descriptor, hits, List.copyOf(request.warnings()));
  }

  private StoredDescriptor descriptor(Request request) {
    List<StoredDescriptor> rows = StoredDescriptor.searchable(request.sql());
    if (rows.isEmpty()) {
      throw new AkinException("the library is empty; index a folder first");
    }
    Optional<String> wanted = request.options().descriptor();
    StoredDescriptor row =
        rows.stream()
            .filter(one -> wanted.map(one.name()::equals).orElseGet(() -> isInstalled(one)))
            .findFirst()
            .orElseThrow(() -> unusable(wanted, rows));
    if (!row.complete()) {
      request
          .warnings()
          .add("Indexing has not finished with " + row.name() + ", so some parts may be left out.");
    }
    return row;
  }

  private boolean isInstalled(StoredDescriptor row) {
    return installed.find(row.name()).isPresent();
  }

  private AkinException unusable(Optional<String> wanted, List<StoredDescriptor> rows) {
    String names = rows.stream().map(StoredDescriptor::name).collect(Collectors.joining(", "));
    return new AkinException(
        wanted
            .map(id -> "the library was not indexed with " + installed.require(id).id())
            .map(start -> start + "; index it with that descriptor, or use one of " + names)
            .orElse(
                "none of the library's descriptors is installed (%s); index it with another"
                    .formatted(names)));
  }

  private Matching<?> matching(Sql sql, StoredDescriptor row) {
    Descriptor<?> service = installed.require(row.name());
    return inUse
        .compute(
            row.name(),
            (_, old) ->
                old != null && old.row() == row.id() && old.service().equals(service)
                    ? old
                    : new InUse(row.id(), service, start(sql, row, service)))
        .matching();
  }

  private Matching<?> start(Sql sql, StoredDescriptor row, Descriptor<?> service) {
    GuardedDescriptor<?> guarded = GuardedDescriptor.of(service, row.settings(sql));
    if (!row.isMadeBy(guarded)) {
      throw new AkinException(
          "the library was indexed with another version of " + row.name() + "; index it again");
    }
    return new Matching<>(row, guarded, store);
  }
}
