package org.akin.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The whole {@code akin index} process on the Princeton test set: its CPU time against OpenCV's
 * SIFT alone, its gain from a second thread, and its memory.
 *
 * <p>Arguments: a Python with the prototype's packages, the descriptor (default cm-dense), and the
 * number of parts (default all 907).
 */
public final class IndexCommandBenchmark {
  private IndexCommandBenchmark() {}

  /** Runs the benchmark. */
  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length == 0) {
      throw new IllegalArgumentException("arguments: PYTHON [DESCRIPTOR [PARTS]]");
    }
    String descriptor = args.length > 1 ? args[1] : "cm-dense";
    Path set = Bench.data("psb-test");
    try (var scratch = new Scratch()) {
      List<Path> parts =
          scratch.sample(
              set, ".ply", args.length > 2 ? Integer.parseInt(args[2]) : Integer.MAX_VALUE);
      // The first command of a product makes its start-up cache.
      Bench.akin("--version");
      String prototype = Bench.SHARED.resolve("prototype/prototype.py").toString();
      String printed =
          Bench.run(
                  List.of(
                      args[0], "-B", prototype, "sift-peer", set.resolve("labels.tsv").toString()))
              .output();
      double peer = Double.parseDouble(printed.strip().split(" ", -1)[0]);
      Bench.print("OpenCV's SIFT on 66 views, CPU a part", peer, "ms");

      var wall = new double[3];
      for (int threads = 1; threads <= 2; threads++) {
        var memory = new PeakMemory();
        Bench.Run run =
            Bench.akin(
                "index",
                scratch.parts(),
                "--descriptor",
                descriptor,
                "--threads",
                threads,
                "--library",
                scratch.file(threads + ".akin"));
        wall[threads] = run.wall();
        double cpu = 1000 * run.cpu() / parts.size();
        String what = descriptor + ", " + parts.size() + " parts, --threads " + threads;
        Bench.print(what + ": CPU a part", cpu, "ms");
        Bench.print(what + ": less than the peer by", peer / cpu, "times");
        Bench.print(what + ": wall", run.wall(), "s");
        Bench.print(what + ": peak resident memory", memory.stop(), "MB");
      }
      Bench.print("Two threads against one", wall[1] / wall[2], "times");
    }
  }
}
