package org.akin.matching.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.api.Transform;
import org.akin.api.stage.ClockMatcher;
import org.akin.api.stage.ClockMatcher.Term;
import org.akin.api.stage.Histogram;
import org.akin.api.stage.HistogramDistance;
import org.akin.geometry.CubeGroup;
import org.akin.geometry.ViewSphere;
import org.junit.jupiter.api.Test;

class OrbitClockMatcherTest {
  private static final int WORDS = 12;

  private final ClockMatcher matcher = new OrbitClockMatcher();
  private final Random random = new Random(1);

  @Test
  void everyDistanceFollowsThePapersEquations() {
    for (int views : new int[] {6, 18, 66, 258}) {
      int[][] a = randomViews(views);
      int[][] b = randomViews(views);
      List<int[]> poses =
          CubeGroup.ROTATIONS.stream().map(ViewSphere.of(views)::permutation).toList();
      for (HistogramDistance distance : HistogramDistance.values()) {
        double expected = Double.MAX_VALUE;
        for (int[] pose : poses) {
          double sum =
              IntStream.range(0, views).mapToDouble(v -> plain(distance, a[v], b[pose[v]])).sum();
          expected = Math.min(expected, sum / views);
        }
        assertEquals(expected, match(sparse(a), sparse(b), distance), 1e-3, distance + " " + views);
      }
    }
  }

  @Test
  void aTurnedPartMatchesExactlyAndAMirroredOneDoesNot() {
    List<Histogram> views = sparse(randomViews(66));
    for (HistogramDistance distance : HistogramDistance.values()) {
      for (Transform rotation : CubeGroup.ROTATIONS) {
        assertEquals(0, match(views, moved(views, rotation), distance));
      }
      assertTrue(match(views, moved(views, CubeGroup.REFLECTIONS.getFirst()), distance) > 0);
    }
  }

  @Test
  void viewsWithoutFeaturesMatchOnlyEachOther() {
    List<Histogram> empty = Collections.nCopies(6, Histogram.ofWords());
    List<Histogram> full = Collections.nCopies(6, Histogram.ofWords(7, 3, 7));
    double[] farthest = {1, 1, 1, 2, 3};
    for (HistogramDistance distance : HistogramDistance.values()) {
      assertEquals(0, match(empty, empty, distance));
      assertEquals(farthest[distance.ordinal()], match(empty, full, distance));
      assertEquals(farthest[distance.ordinal()], match(full, empty, distance));
    }
  }

  @Test
  void termsShareOnePose() {
    List<Histogram> views = IntStream.range(0, 6).mapToObj(Histogram::ofWords).toList();
    List<Histogram> halfTurned = moved(views, CubeGroup.ROTATIONS.get(1));
    var heavy = new Term(views, views, HistogramDistance.MAX, 7);
    var light = new Term(views, halfTurned, HistogramDistance.MAX, 1);
    assertEquals(0, matcher.distance(List.of(light)));
    assertEquals(4.0 / 6, matcher.distance(List.of(heavy, light)), 1e-9);
  }

  private double match(List<Histogram> a, List<Histogram> b, HistogramDistance distance) {
    return matcher.distance(List.of(new Term(a, b, distance, 1)));
  }

  private int[][] randomViews(int views) {
    return Stream.generate(() -> random.ints(WORDS, 0, 4).toArray())
        .limit(views)
        .toArray(int[][]::new);
  }

  private static List<Histogram> sparse(int[][] views) {
    return Arrays.stream(views).map(Histogram::ofCounts).toList();
  }

  private static List<Histogram> moved(List<Histogram> views, Transform symmetry) {
    return Arrays.stream(ViewSphere.of(views.size()).permutation(symmetry))
        .mapToObj(views::get)
        .toList();
  }

  private static double plain(HistogramDistance distance, int[] a, int[] b) {
    double totalA = Arrays.stream(a).sum();
    double totalB = Arrays.stream(b).sum();
    IntStream words = IntStream.range(0, WORDS);
    int shared = IntStream.range(0, WORDS).map(j -> Math.min(a[j], b[j])).sum();
    return switch (distance) {
      case MAX -> 1 - shared / Math.max(totalA, totalB);
      case MIN -> 1 - shared / Math.min(totalA, totalB);
      case AVG -> 1 - shared / ((totalA + totalB) / 2);
      case L1 -> words.mapToDouble(j -> Math.abs(a[j] / totalA - b[j] / totalB)).sum();
      case MANHATTAN -> words.map(j -> Math.abs(a[j] - b[j])).sum();
    };
  }
}
