package org.akin.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.api.compare.Comparison;
import org.akin.api.compare.PreparedShape;
import org.akin.api.compare.Relation;
import org.akin.api.compare.ShapeComparer;
import org.akin.api.io.ModelLoader;
import org.akin.api.io.Part;
import org.akin.api.io.UnreadableFileException;
import org.akin.headless.Akin;

/**
 * Pairwise verdicts, with each query in a random pose: each STL of {@code freecad} against its own
 * STEP file as it is, scaled and reflected; parts of {@code cad-exports} against their reflections;
 * and STEP files of nearly equal area against each other, judged by Open CASCADE's figures.
 *
 * <p>Argument: the number of STEP files of {@code freecad} to use (500).
 */
public final class VerdictBenchmark {
  private static final Transform REFLECTION = Transform.scaling(-1, 1, 1);
  private static final Set<Relation> EITHER_HAND =
      EnumSet.of(Relation.IDENTICAL, Relation.MIRRORED);

  private record Trial(Relation relation, double milliseconds) {}

  private final ModelLoader loader;
  private final ShapeComparer comparer;
  private final Random random = new Random(1);
  private final Map<String, List<Trial>> trials = new LinkedHashMap<>();

  private VerdictBenchmark(Akin akin) {
    loader = akin.service(ModelLoader.class);
    comparer = akin.service(ShapeComparer.class);
  }

  /** Runs the benchmark. */
  public static void main(String[] args) throws IOException, InterruptedException {
    int count = args.length > 0 ? Integer.parseInt(args[0]) : 500;
    try (Akin akin = Akin.start(Bench.HOME)) {
      var benchmark = new VerdictBenchmark(akin);
      benchmark.pairs(Bench.data("freecad"), count);
      benchmark.reflections(Bench.data("cad-exports"), count / 10);
      benchmark.report();
      benchmark.neighbours(Bench.data("freecad"), count);
    }
  }

  private void pairs(Path set, int count) throws IOException {
    Optional<Shape> last = Optional.empty();
    for (String line : sample(Files.readAllLines(set.resolve("pairs.tsv")), count)) {
      String[] files = line.split("\t", -1);
      Optional<Shape> step = load(set.resolve(files[0]));
      Mesh stl = load(set.resolve(files[1])).orElseThrow().mesh();
      trial("STL against its STEP", files[0], stl, step, EnumSet.of(Relation.IDENTICAL));
      Mesh scaled = stl.transformed(Transform.scaling(25.4));
      trial("STL scaled by 25.4", files[0], scaled, step, EnumSet.of(Relation.SCALED));
      trial("STL reflected", files[0], stl.transformed(REFLECTION), step, EITHER_HAND);
      if (last.isPresent()) {
        trial("STL against another part", files[0], stl, last, EnumSet.allOf(Relation.class));
      }
      last = step;
    }
  }

  private void reflections(Path set, int count) throws IOException {
    for (OcctFigures file : sample(OcctFigures.of(set), count)) {
      List<Part> parts = loader.load(file.file(), LengthUnit.MILLIMETRE, Cancellation.NONE).parts();
      for (Part part : sample(parts, 2)) {
        Mesh reflected = part.shape().mesh().transformed(REFLECTION);
        String name = set.relativize(file.file()) + " " + part.name();
        trial(
            "Part of cad-exports reflected",
            name,
            reflected,
            Optional.of(part.shape()),
            EITHER_HAND);
      }
    }
  }

  /** Times a comparison from the bare meshes. A file that cannot be read counts as a miss. */
  private void trial(
      String kind, String name, Mesh query, Optional<Shape> part, Set<Relation> right) {
    PreparedShape first = comparer.prepare(Shape.of(RandomPose.of(query, random)));
    long start = System.nanoTime();
    Optional<Comparison> result =
        part.map(comparer::prepare)
            .map(
                second ->
                    comparer.compare(first, second, OptionalDouble.empty(), Cancellation.NONE));
    double milliseconds = (System.nanoTime() - start) / 1e6;
    Relation relation = result.map(Comparison::relation).orElse(Relation.UNVERIFIED);
    trials.computeIfAbsent(kind, _ -> new ArrayList<>()).add(new Trial(relation, milliseconds));
    if (!right.contains(relation)) {
      System.err.println(
          kind + ": " + name + ": " + result.map(Comparison::reason).orElse("unread"));
    }
  }

  private void report() {
    trials.forEach(
        (kind, all) -> {
          Bench.print(kind + ": pairs", all.size(), "");
          for (Relation relation : Relation.values()) {
            long count = all.stream().filter(trial -> trial.relation() == relation).count();
            if (count > 0) {
              Bench.print("  " + relation.label(), 100.0 * count / all.size(), "%");
            }
          }
          double[] times = all.stream().mapToDouble(Trial::milliseconds).toArray();
          Bench.print("  median", Bench.quantile(times, 0.5), "ms");
          Bench.print("  95th percentile", Bench.quantile(times, 0.95), "ms");
        });
  }

  /** Compares each of a run of files, in order of area, with all those within 2% below it. */
  private void neighbours(Path set, int count) throws IOException {
    List<OcctFigures> files = new ArrayList<>(OcctFigures.of(set));
    files.sort(Comparator.comparingDouble(OcctFigures::area));
    int first = Math.max(0, (files.size() - count) / 2);
    Map<OcctFigures, PreparedShape> window = new LinkedHashMap<>();
    int pairs = 0;
    int identical = 0;
    int wrong = 0;
    for (OcctFigures file : files.stream().skip(first).limit(count).toList()) {
      window.keySet().removeIf(other -> other.area() < 0.98 * file.area());
      Optional<PreparedShape> shape = load(file.file()).map(comparer::prepare);
      if (shape.isEmpty()) {
        continue;
      }
      for (Map.Entry<OcctFigures, PreparedShape> other : window.entrySet()) {
        pairs++;
        if (comparer
            .match(shape.get(), other.getValue(), OptionalDouble.empty(), Cancellation.NONE)
            .filter(match -> match.relation() == Relation.IDENTICAL)
            .isPresent()) {
          identical++;
          if (!file.agreesWith(other.getKey())) {
            wrong++;
            System.err.println("Called identical: " + file + " and " + other.getKey());
          }
        }
      }
      window.put(file, shape.get());
    }
    Bench.print("STEP files within 2% in area: pairs", pairs, "");
    Bench.print("  called identical", identical, "");
    Bench.print("  of those, over 0.1% apart in area or volume", wrong, "");
  }

  private <T> List<T> sample(List<T> all, int count) {
    List<T> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, Math.min(count, all.size()));
  }

  private Optional<Shape> load(Path file) {
    try {
      return Optional.of(loader.load(file, LengthUnit.MILLIMETRE, Cancellation.NONE).whole());
    } catch (UnreadableFileException e) {
      System.err.println(e.getMessage());
      return Optional.empty();
    }
  }
}
