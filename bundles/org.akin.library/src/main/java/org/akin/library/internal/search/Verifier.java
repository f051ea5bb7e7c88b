package org.akin.library.internal.search;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.akin.api.compare.Comparison;
import org.akin.api.compare.PreparedShape;
import org.akin.api.compare.Relation;
import org.akin.library.internal.shape.Profile;
import org.jspecify.annotations.Nullable;

/**
 * Step 4: aligns the query with the candidates whose mass properties allow a match, the nearest
 * first. It goes on as long as it finds matches that are wanted, and gives up after a fixed number
 * of misses.
 */
final class Verifier {
  private static final int MISSES_AT_SIZE = 24;
  private static final int MISSES_SCALED = 8;

  /** The candidates compared at once. It is fixed, so that the cores do not change the answer. */
  private static final int WAVE = 4;

  /** How many of the first hits are compared in full if they might be variants. */
  private static final int EXPLAINED = 10;

  private static final double VARIANT_STEPS = 3;

  private final Request request;
  private final PreparedShapes shapes;
  private final PreparedShape query;

  /** What aligning found; there is no comparison if the geometry is unavailable. */
  record Verdict(Relation relation, Optional<Comparison> comparison) {
    static final Verdict UNAVAILABLE = new Verdict(Relation.UNVERIFIED, Optional.empty());

    static Verdict of(Comparison comparison) {
      return new Verdict(comparison.relation(), Optional.of(comparison));
    }
  }

  Verifier(Request request, PreparedShapes shapes) {
    this.request = request;
    this.shapes = shapes;
    this.query = shapes.comparer().prepare(request.probe().shape());
  }

  /** Returns the ranking with the verified matches first. */
  List<Ranked> promoteMatches(List<Ranked> ranking) {
    Profile profile = request.probe().profile();
    Map<Boolean, List<Candidate>> atSize =
        ranking.stream()
            .map(Ranked::candidate)
            .filter(one -> profile.hasProportionsOf(one.profile(), 1))
            .collect(Collectors.partitioningBy(one -> profile.isWithin(one.profile(), 1)));
    Map<Candidate, Verdict> verdicts = new LinkedHashMap<>();
    verify(atSize.get(true), profile::gap, MISSES_AT_SIZE, Relation.IDENTICAL::equals, verdicts);
    verify(atSize.get(false), profile::proportionGap, MISSES_SCALED, Relation::isMatch, verdicts);
    return apply(ranking, verdicts);
  }

  private void verify(
      @Nullable List<Candidate> candidates,
      ToDoubleFunction<Profile> gap,
      int mostMisses,
      Predicate<Relation> enough,
      Map<Candidate, Verdict> verdicts) {
    List<Candidate> queue =
        Objects.requireNonNull(candidates).stream()
            .sorted(Comparator.comparingDouble(one -> gap.applyAsDouble(one.profile())))
            .toList();
    long misses = 0;
    long found = verdicts.values().stream().map(Verdict::relation).filter(enough).count();
    for (int from = 0;
        from < queue.size() && misses < mostMisses && found < request.options().top();
        from += WAVE) {
      List<Candidate> wave = queue.subList(from, Math.min(queue.size(), from + WAVE));
      Map<Candidate, Verdict> judged = judge(wave, this::match);
      verdicts.putAll(judged);
      List<Relation> relations = judged.values().stream().map(Verdict::relation).toList();
      misses += wave.size() - relations.stream().filter(Relation::isMatch).count();
      found += relations.stream().filter(enough).count();
    }
  }

  /** Returns the ranking with the first hits that might be variants compared in full. */
  List<Ranked> explain(List<Ranked> ranking) {
    List<Candidate> open =
        ranking.stream()
            .limit(Math.min(EXPLAINED, request.options().top()))
            .filter(one -> one.verdict().isEmpty())
            .map(Ranked::candidate)
            .filter(one -> request.probe().profile().isWithin(one.profile(), VARIANT_STEPS))
            .toList();
    return apply(ranking, judge(open, this::compare));
  }

  private Optional<Comparison> match(PreparedShape other) {
    return shapes.comparer().match(query, other, OptionalDouble.empty(), request.cancellation());
  }

  private Optional<Comparison> compare(PreparedShape other) {
    return Optional.of(
        shapes.comparer().compare(query, other, OptionalDouble.empty(), request.cancellation()));
  }

  private Map<Candidate, Verdict> judge(
      List<Candidate> candidates, Function<PreparedShape, Optional<Comparison>> comparison) {
    List<String> keys = candidates.stream().map(one -> request.keyOf(one.shape())).toList();
    List<Optional<Verdict>> found =
        keys.parallelStream()
            .map(
                key ->
                    shapes
                        .find(key, request.cancellation())
                        .map(other -> comparison.apply(other).map(Verdict::of))
                        .orElse(Optional.of(Verdict.UNAVAILABLE)))
            .toList();
    Map<Candidate, Verdict> verdicts = new LinkedHashMap<>();
    for (int i = 0; i < candidates.size(); i++) {
      Candidate candidate = candidates.get(i);
      found.get(i).ifPresent(verdict -> verdicts.put(candidate, verdict));
    }
    return verdicts;
  }

  /** Matches of one score stand in the order in which they were verified. */
  private static List<Ranked> apply(List<Ranked> ranking, Map<Candidate, Verdict> verdicts) {
    Map<Candidate, Integer> turns = new HashMap<>();
    verdicts.forEach(
        (candidate, verdict) -> {
          if (verdict.relation().isMatch()) {
            turns.put(candidate, turns.size());
          }
        });
    return ranking.stream()
        .map(one -> Optional.ofNullable(verdicts.get(one.candidate())).map(one::with).orElse(one))
        .sorted(Ranked.BY_SCORE.thenComparing(one -> turns.getOrDefault(one.candidate(), -1)))
        .toList();
  }
}
