package org.akin.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.io.ModelLoader;
import org.akin.evaluation.Listing;
import org.akin.headless.Akin;

/**
 * Times {@code cm-bof} on {@code psb-test}: the CPU time of a whole {@code index} process, and warm
 * clock matching, also of {@code gsmd} and {@code hybrid}. The argument is the number of parts to
 * index, 300 unless given.
 */
public final class CmBofBenchmark {
  private static final int MATCHED_PARTS = 60;
  private static final int ROUNDS = 40;

  private CmBofBenchmark() {}

  /** Runs the benchmark. */
  public static void main(String[] arguments) throws Exception {
    try (Akin akin = Akin.start(Bench.HOME)) {
      ModelLoader loader = akin.service(ModelLoader.class);
      List<Path> files =
          Listing.read(Bench.data("psb-test").resolve("labels.tsv"), Optional.empty(), loader)
              .files();
      index(spread(files, arguments.length > 0 ? Integer.parseInt(arguments[0]) : 300));
      for (String id : List.of("cm-bof", "gsmd", "hybrid")) {
        Descriptor<?> descriptor = Bench.service(akin, Descriptor.class, "(id=" + id + ")");
        match(descriptor, spread(files, MATCHED_PARTS), loader);
      }
    }
  }

  private static List<Path> spread(List<Path> files, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> files.get(i * files.size() / count))
        .distinct()
        .toList();
  }

  private static void index(List<Path> files) throws Exception {
    Path library = Files.createTempDirectory("akin-cm-bof").resolve("library.db");
    List<Object> command =
        new ArrayList<>(List.of("--library", library, "index", "--descriptor", "cm-bof"));
    command.addAll(files);
    double cpu = Bench.akin(command.toArray()).cpu();
    Bench.print(
        "cm-bof: index " + files.size() + " parts, CPU a part", 1000 * cpu / files.size(), "ms");
  }

  private static <S> void match(Descriptor<S> descriptor, List<Path> files, ModelLoader loader) {
    List<S> signatures =
        files.stream()
            .map(file -> loader.load(file, LengthUnit.MILLIMETRE, Cancellation.NONE).whole().mesh())
            .map(mesh -> descriptor.describe(mesh, Cancellation.NONE))
            .toList();
    Runnable allPairs =
        () -> signatures.forEach(a -> signatures.forEach(b -> descriptor.distance(a, b)));
    double[] rounds =
        IntStream.range(0, ROUNDS).mapToDouble(_ -> Bench.milliseconds(allPairs)).toArray();
    Bench.print(
        descriptor.id() + ": clock matching, a pair",
        1000 * Bench.quantile(rounds, 0.5) / files.size() / files.size(),
        "µs");
  }
}
