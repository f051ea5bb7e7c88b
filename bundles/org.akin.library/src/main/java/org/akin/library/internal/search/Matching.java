package org.akin.library.internal.search;

import org.akin.api.Cancellation;
import java.util.Set;
import org.akin.library.internal.store.Store;
import java.util.stream.Gatherers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.library.internal.descriptor.GuardedDescriptor;
import org.akin.library.internal.shape.Profile;
import org.akin.library.internal.store.SideFiles;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.StoredDescriptor;

/**
 * Steps 1 to 3 for one descriptor: shortlist, match, re-rank. It keeps the rows and the signatures
 * used last from one search to the next, and may be used from any thread.
 *
 * @param <S> the descriptor's signature
 */
final class Matching<S> {
  /** The candidates that the watchdog times together, and those that one thread reads at once. */
  private static final int BATCH = 2048;

  private static final int CHUNK = 32;

  /** Two shapes count once in re-ranking if their profiles and their looks agree this well. */
  private static final double COPY_STEPS = 0.2;

  private static final double COPY_SCORE = 0.8;

  private final StoredDescriptor stored;
  private final GuardedDescriptor<S> descriptor;
  private final Store store;
  private final RecentlyUsed<Integer, S> signatures = new RecentlyUsed<>(1.0 / 8);
  private Optional<Snapshot> snapshot = Optional.empty();

  private record Matched(Candidate candidate, double distance) {}

  Matching(StoredDescriptor stored, GuardedDescriptor<S> descriptor, Store store) {
    this.stored = stored;
    this.descriptor = descriptor;
    this.store = store;
  }

  private synchronized Snapshot snapshot(Sql sql) {
    snapshot = Optional.of(Snapshot.of(sql, store.sideFiles(), stored.id(), snapshot));
    return snapshot.get();
  }

  /** Ranks the allowed shapes that the shortlist nominates, by shape alone. */
  List<Ranked> rank(Request request, IntPredicate allowed) {
    S query = signatureOf(request);
    Snapshot rows = snapshot(request.sql());
    List<Candidate> nominees =
        new Shortlist(
                descriptor.watch(0, request.cancellation(), _ -> descriptor.vector(query)),
                request.probe().profile(),
                allowed.and(shape -> !rows.retired().get(shape)),
                request.options().top())
            .scan(rows.blocks());
    List<Matched> matched = new ArrayList<>();
    for (List<Candidate> batch : windows(nominees, BATCH)) {
      matched.addAll(
          descriptor.watch(
              0,
              request.cancellation(),
              stop ->
                  windows(batch, CHUNK).parallelStream()
                      .flatMap(chunk -> match(query, chunk, request.warnings(), stop).stream())
                      .toList()));
    }
    matched.sort(Comparator.comparingDouble(Matched::distance));
    List<Matched> reranked = rerank(request, query, matched);
    // Each place keeps the score that it had before re-ranking, so scores never rise.
    return IntStream.range(0, matched.size())
        .mapToObj(
            place ->
                new Ranked(
                    reranked.get(place).candidate(),
                    descriptor.score(reranked.get(place).distance()),
                    Ranked.capped(descriptor.score(matched.get(place).distance())),
                    Optional.empty()))
        .toList();
  }

  private S signatureOf(Request request) {
    Probe probe = request.probe();
    int shape = (int) request.sql().number("SELECT id FROM shapes WHERE key = ?", probe.key());
    return descriptor.decode(
        stored
            .signature(request.sql(), shape)
            .orElseGet(
                () -> descriptor.describe(probe.shape(), request.cancellation()).signature()));
  }

  private static List<List<Candidate>> windows(List<Candidate> all, int size) {
    return all.stream().gather(Gatherers.windowFixed(size)).toList();
  }

  /** Reads a signature now and decodes it later, so that the two ways to fail stay apart. */
  private Optional<Supplier<S>> fetch(Sql sql, int shape) {
    return signatures
        .get(shape)
        .<Supplier<S>>map(kept -> () -> kept)
        .or(
            () ->
                stored
                    .signature(sql, shape)
                    .map(bytes -> () -> signatures.put(shape, descriptor.decode(bytes), 2L * bytes.length)));
  }

  /** Reads on a connection of its own, where a shape may have been deleted meanwhile. */
  private List<Matched> match(S query, List<Candidate> chunk, Set<String> warnings, Cancellation stop) {
    stop.check();
    List<Optional<Supplier<S>>> fetched =
        store.database().read(sql -> chunk.stream().map(one -> fetch(sql, one.shape())).toList());
    List<Matched> matched = new ArrayList<>();
    for (int i = 0; i < chunk.size(); i++) {
      Candidate candidate = chunk.get(i);
      try {
        fetched
            .get(i)
            .ifPresent(other -> matched.add(new Matched(candidate, descriptor.distance(query, other.get()))));
      } catch (AkinException e) {
        warnings.add("Some parts were left out: " + e.getMessage() + ".");
      }
    }
    return matched;
  }

  private List<Matched> rerank(Request request, S query, List<Matched> matched) {
    int depth = descriptor.rerankDepth();
    List<List<Matched>> copies = new ArrayList<>();
    List<S> nearest = new ArrayList<>();
    int used = 0;
    for (; used < matched.size() && nearest.size() < depth; used++) {
      Matched next = matched.get(used);
      S signature = fetch(request.sql(), next.candidate().shape()).orElseThrow().get();
      int group = groupOf(next, signature, copies, nearest);
      if (group == copies.size()) {
        copies.add(new ArrayList<>());
        nearest.add(signature);
      }
      copies.get(group).add(next);
    }
    if (nearest.size() < 2) {
      return matched;
    }
    double[] order =
        descriptor.watch(0, request.cancellation(), _ -> descriptor.rerank(query, nearest));
    return Stream.concat(
            IntStream.range(0, copies.size())
                .boxed()
                .sorted(Comparator.comparingDouble(group -> order[group]))
                .flatMap(group -> copies.get(group).stream()),
            matched.subList(used, matched.size()).stream())
        .toList();
  }

  private int groupOf(Matched next, S signature, List<List<Matched>> copies, List<S> nearest) {
    for (int group = 0; group < copies.size(); group++) {
      Profile first = copies.get(group).getFirst().candidate().profile();
      if (first.isWithin(next.candidate().profile(), COPY_STEPS)
          && descriptor.score(descriptor.distance(nearest.get(group), signature)) >= COPY_SCORE) {
        return group;
      }
    }
    return copies.size();
  }
}
