package org.akin.library.internal.duplicates;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.compare.Comparison;
import org.akin.library.internal.search.PreparedShapes;
import org.akin.library.internal.shape.Profile;

/**
 * Groups the shapes of one neighbourhood so that every two of a group are duplicates: a shape joins
 * the nearest group with all of whose members it matches, so matches never chain. A copy that
 * differs from a member only by rounding shares that member's verdicts, which keeps a thousand
 * posed copies of one screw from costing half a million comparisons.
 */
final class Cliques {
  /** A deviation below this share of the length is the rounding of coordinates. */
  private static final double ROUNDING = 1e-5;

  /** How many groups a shape is aligned with, the nearest in mass properties first. */
  private static final int MOST_TRIES = 32;

  private final PreparedShapes shapes;
  private final OptionalDouble tolerance;
  private final Neighbourhoods neighbourhoods;
  private final Cancellation cancellation;
  private final Map<Set<String>, Optional<Comparison>> known = new HashMap<>();

  /**
   * One group.
   *
   * @param witnesses the members that are not mere copies of another
   */
  private record Clique(List<Suspect> members, List<Suspect> witnesses) {}

  Cliques(PreparedShapes shapes, OptionalDouble tolerance, Cancellation cancellation) {
    this.shapes = shapes;
    this.tolerance = tolerance;
    this.neighbourhoods = new Neighbourhoods(tolerance);
    this.cancellation = cancellation;
  }

  /** Returns the groups, those of one shape too, among shapes that are ordered by size. */
  List<List<Suspect>> of(List<Suspect> neighbourhood) {
    Profile[] profiles = Neighbourhoods.profiles(neighbourhood);
    Map<Integer, Clique> byFounder = new LinkedHashMap<>();
    for (int place = 0; place < profiles.length; place++) {
      cancellation.check();
      Suspect next = neighbourhood.get(place);
      IntStream.Builder near = IntStream.builder();
      neighbourhoods.forEachNear(profiles, place, near);
      boolean joined =
          near.build()
              .filter(byFounder::containsKey)
              .boxed()
              .sorted(Comparator.comparingDouble(founder -> profiles[founder].gap(next.profile())))
              .limit(MOST_TRIES)
              .anyMatch(founder -> join(Objects.requireNonNull(byFounder.get(founder)), next));
      if (!joined) {
        byFounder.put(
            place, new Clique(new ArrayList<>(List.of(next)), new ArrayList<>(List.of(next))));
      }
    }
    return byFounder.values().stream().map(Clique::members).toList();
  }

  private boolean join(Clique clique, Suspect next) {
    for (Suspect witness : clique.witnesses()) {
      Optional<Comparison> match = match(witness.key(), next.key());
      if (match.isEmpty()) {
        return false;
      }
      if (isMereCopy(witness, next, match.get())) {
        return clique.members().add(next);
      }
    }
    clique.witnesses().add(next);
    return clique.members().add(next);
  }

  private static boolean isMereCopy(Suspect one, Suspect other, Comparison comparison) {
    return one.triangles() == other.triangles()
        && comparison.scale() == 1
        && comparison.deviation() <= ROUNDING * one.length();
  }

  /** Returns the comparison of two different shapes, in either order, if they are duplicates. */
  Optional<Comparison> match(String one, String other) {
    return known.computeIfAbsent(
        Set.of(one, other),
        _ ->
            shapes
                .match(one, other, tolerance, cancellation)
                .filter(Neighbourhoods::showsDuplicates));
  }
}
