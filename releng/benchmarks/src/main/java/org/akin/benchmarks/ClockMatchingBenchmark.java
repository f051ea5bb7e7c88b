package org.akin.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.io.ModelLoader;
import org.akin.headless.Akin;

/**
 * The warm distance of {@code cm-bof}, {@code gsmd} and {@code hybrid} over all pairs of some parts
 * of the Princeton test set. The argument is the number of parts, 50 by default.
 */
public final class ClockMatchingBenchmark {
  private static final int ROUNDS = 40;

  private ClockMatchingBenchmark() {}

  /** Runs the benchmark. */
  public static void main(String[] arguments) throws Exception {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 50;
    try (Akin akin = Akin.start(Bench.HOME)) {
      ModelLoader loader = akin.service(ModelLoader.class);
      List<Mesh> parts = new ArrayList<>();
      for (Path file : Scratch.choose(Bench.data("psb-test"), ".ply", count)) {
        parts.add(loader.load(file, LengthUnit.MILLIMETRE, Cancellation.NONE).whole().mesh());
      }
      for (String id : List.of("cm-bof", "gsmd", "hybrid")) {
        Descriptor<?> descriptor = Bench.service(akin, Descriptor.class, "(id=" + id + ")");
        match(descriptor, parts);
      }
    }
  }

  private static <S> void match(Descriptor<S> descriptor, List<Mesh> parts) {
    List<S> signatures =
        parts.stream().map(part -> descriptor.describe(part, Cancellation.NONE)).toList();
    Runnable allPairs =
        () -> signatures.forEach(a -> signatures.forEach(b -> descriptor.distance(a, b)));
    double[] rounds =
        IntStream.range(0, ROUNDS).mapToDouble(_ -> Bench.milliseconds(allPairs)).toArray();
    Bench.print(
        descriptor.id() + ": clock matching, a pair",
        1000 * Bench.quantile(rounds, 0.5) / parts.size() / parts.size(),
        "us");
  }
}
