package org.akin.library.internal.search;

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
  private static final int BATCH = 1024;

  /** Two shapes count once in re-ranking if their profiles and their looks agree this well. */
  private static final double COPY_STEPS = 0.2;

  private static final double COPY_SCORE = 0.8;

  private final StoredDescriptor stored;
  private final GuardedDescriptor<S> descriptor;
  private final SideFiles sideFiles;
  private final RecentlyUsed<Integer, S> signatures = new RecentlyUsed<>(1.0 / 8);
  private Optional<Snapshot> snapshot = Optional.empty();

  private record Matched(Candidate candidate, double distance) {}

  Matching(StoredDescriptor stored, GuardedDescriptor<S> descriptor, SideFiles sideFiles) {
    this.stored = stored;
    this.descriptor = descriptor;
    this.sideFiles = sideFiles;
  }

  private synchronized Snapshot snapshot(Sql sql) {
    snapshot = Optional.of(Snapshot.of(sql, sideFiles, stored.id(), snapshot));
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
    for (int from = 0; from < nominees.size(); from += BATCH) {
      matched.addAll(
          match(request, query, nominees.subList(from, Math.min(nominees.size(), from + BATCH))));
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

  /** Reads now, on the transaction's thread, and leaves the decoding to whoever needs it. */
  private Supplier<S> fetch(Sql sql, int shape) {
    Optional<S> kept = signatures.get(shape);
    if (kept.isPresent()) {
      return kept::get;
    }
    byte[] bytes = stored.signature(sql, shape).orElseThrow();
    return () -> signatures.put(shape, descriptor.decode(bytes), 2L * bytes.length);
  }

  private List<Matched> match(Request request, S query, List<Candidate> batch) {
    request.cancellation().check();
    List<Supplier<S>> fetched =
        batch.stream().map(one -> fetch(request.sql(), one.shape())).toList();
    return descriptor.watch(
        0,
        request.cancellation(),
        stop ->
            IntStream.range(0, batch.size())
                .parallel()
                .mapToObj(
                    i -> {
                      stop.check();
                      return distance(request, query, fetched.get(i))
                          .map(distance -> new Matched(batch.get(i), distance));
                    })
                .flatMap(Optional::stream)
                .toList());
  }

  private Optional<Double> distance(Request request, S query, Supplier<S> candidate) {
    try {
      return Optional.of(descriptor.distance(query, candidate.get()));
    } catch (AkinException e) {
      request.warnings().add("Some parts were left out: " + e.getMessage() + ".");
      return Optional.empty();
    }
  }

  private List<Matched> rerank(Request request, S query, List<Matched> matched) {
    int depth = descriptor.rerankDepth();
    List<List<Matched>> copies = new ArrayList<>();
    List<S> nearest = new ArrayList<>();
    int used = 0;
    for (; used < matched.size() && nearest.size() < depth; used++) {
      Matched next = matched.get(used);
      S signature = fetch(request.sql(), next.candidate().shape()).get();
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
