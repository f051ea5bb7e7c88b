package org.akin.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.io.ModelLoader;
import org.akin.api.library.DescriptorChoice;
import org.akin.api.library.Descriptors;
import org.akin.headless.Akin;

/**
 * How often a re-meshed copy in a random pose is found on looks alone. Each STL of {@code
 * freecad/pairs.tsv} is turned at random and compared with the STEP files of the sample. Many of
 * those are one shape in several sizes, which looks cannot tell apart, so a miss is also counted
 * apart from such look-alikes.
 *
 * <p>Argument: the number of pairs (400).
 */
public final class PoseStabilityBenchmark {
  /** Two parts that score this much on looks are one shape to the eye. */
  private static final double ALIKE = 0.9;

  private PoseStabilityBenchmark() {}

  /** Runs the benchmark. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path set = Bench.data("freecad");
    List<String> lines = new ArrayList<>(Files.readAllLines(set.resolve("pairs.tsv")));
    Collections.shuffle(lines, new Random(1));
    List<String[]> pairs =
        lines.stream()
            .limit(args.length > 0 ? Integer.parseInt(args[0]) : 400)
            .map(line -> line.split("\t", -1))
            .toList();
    try (Akin akin = Akin.start(Bench.HOME)) {
      Descriptor<?> descriptor =
          akin.service(Descriptors.class).get(DescriptorChoice.of(Descriptors.DEFAULT));
      measure(descriptor, akin.service(ModelLoader.class), set, pairs);
    }
  }

  private static <S> void measure(
      Descriptor<S> descriptor, ModelLoader loader, Path set, List<String[]> pairs) {
    List<S> originals =
        pairs.parallelStream()
            .map(pair -> descriptor.describe(load(loader, set.resolve(pair[0])), Cancellation.NONE))
            .toList();
    var random = new Random(2);
    int notFirst = 0;
    int stranger = 0;
    int unstable = 0;
    for (int i = 0; i < pairs.size(); i++) {
      S copy =
          descriptor.describe(
              RandomPose.of(load(loader, set.resolve(pairs.get(i)[1])), random), Cancellation.NONE);
      double[] distances =
          originals.stream().mapToDouble(other -> descriptor.distance(copy, other)).toArray();
      int first = i;
      for (int j = 0; j < distances.length; j++) {
        first = distances[j] < distances[first] ? j : first;
      }
      notFirst += first == i ? 0 : 1;
      stranger +=
          descriptor.score(descriptor.distance(originals.get(i), originals.get(first))) < ALIKE
              ? 1
              : 0;
      if (descriptor.score(distances[i]) < ALIKE) {
        unstable++;
        System.err.println(
            pairs.get(i)[1] + " is at " + (float) distances[i] + " from its STEP file");
      }
    }
    Bench.print(
        "Copies that do not rank their own STEP file first", 100.0 * notFirst / pairs.size(), "%");
    Bench.print("  nor a look-alike of it", 100.0 * stranger / pairs.size(), "%");
    Bench.print(
        "Copies that score under " + ALIKE + " against their own",
        100.0 * unstable / pairs.size(),
        "%");
  }

  private static Mesh load(ModelLoader loader, Path file) {
    return loader.load(file, LengthUnit.MILLIMETRE, Cancellation.NONE).whole().mesh();
  }
}
