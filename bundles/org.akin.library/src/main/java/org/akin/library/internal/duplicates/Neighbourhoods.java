package org.akin.library.internal.duplicates;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.compare.Comparison;
import org.akin.library.internal.shape.Profile;

/**
 * Finds the shapes that are worth aligning with each other, without looking at all pairs: sorted by
 * size, each shape meets only those of nearly its size, or of its size in another unit, and of them
 * only those with its proportions.
 */
final class Neighbourhoods {
  private static final double INCH = LengthUnit.INCH.millimetres();
  private static final double METRE = LengthUnit.METRE.millimetres();

  /** The scales at which a copy is the same part. A factor of ten may well be another part. */
  private static final double[] SCALES = {1, INCH, METRE, METRE / INCH};

  private static final double SCALE_SLACK = 0.002;

  private final OptionalDouble tolerance;

  Neighbourhoods(OptionalDouble tolerance) {
    this.tolerance = tolerance;
  }

  /** Returns whether a comparison shows duplicates. */
  static boolean showsDuplicates(Comparison comparison) {
    double scale = Math.max(comparison.scale(), 1 / comparison.scale());
    return switch (comparison.relation()) {
      case IDENTICAL, MIRRORED -> true;
      case SCALED, MIRRORED_SCALED ->
          Arrays.stream(SCALES).skip(1).anyMatch(unit -> Math.abs(scale / unit - 1) < SCALE_SLACK);
      case VARIANT, SIMILAR, DIFFERENT, UNVERIFIED -> false;
    };
  }

  /** Returns whether the mass properties of two shapes allow them to be duplicates. */
  boolean areNear(Profile one, Profile other) {
    Profile small = one.size() <= other.size() ? one : other;
    Profile large = one.size() <= other.size() ? other : one;
    return large.hasProportionsOf(small, steps(large))
        && Arrays.stream(SCALES)
            .anyMatch(scale -> large.isWithin(small.scaled(scale), steps(large)));
  }

  private double steps(Profile profile) {
    return 1 + 2 * profile.stepsOf(tolerance.orElse(0));
  }

  /** Splits shapes into sets between which no two are near; each is ordered by key. */
  List<List<Suspect>> split(List<Suspect> suspects, Cancellation cancellation) {
    List<Suspect> bySize =
        suspects.stream().sorted(Comparator.comparingDouble(one -> one.profile().size())).toList();
    Profile[] profiles = bySize.stream().map(Suspect::profile).toArray(Profile[]::new);
    int[] parents = IntStream.range(0, profiles.length).toArray();
    for (double scale : SCALES) {
      int first = 0;
      for (int i = 0; i < profiles.length; i++) {
        cancellation.check();
        Profile shrunk = profiles[i].scaled(1 / scale);
        double steps = steps(profiles[i]);
        while (first > 0 && profiles[first - 1].size() >= shrunk.size() - steps) {
          first--;
        }
        while (profiles[first].size() < shrunk.size() - steps) {
          first++;
        }
        for (int j = first; j < i && profiles[j].size() <= shrunk.size() + steps; j++) {
          if (shrunk.hasProportionsOf(profiles[j], steps)) {
            parents[root(parents, j)] = root(parents, i);
          }
        }
      }
    }
    Map<Integer, List<Suspect>> sets = new TreeMap<>();
    for (int i = 0; i < profiles.length; i++) {
      sets.computeIfAbsent(root(parents, i), _ -> new ArrayList<>()).add(bySize.get(i));
    }
    sets.values().forEach(set -> set.sort(Comparator.comparing(Suspect::key)));
    return List.copyOf(sets.values());
  }

  private static int root(int[] parents, int start) {
    int at = start;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
