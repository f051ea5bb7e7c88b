package org.akin.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.io.ModelLoader;
import org.akin.api.stage.CanonicalForms;
import org.akin.api.stage.DistanceMatrix;
import org.akin.api.stage.Geodesics;
import org.akin.api.stage.Remesher;
import org.akin.api.stage.Surface;
import org.akin.api.stage.VectorDescriptor;
import org.akin.headless.Akin;

/**
 * Times canonical forms of McGill models, against SciPy's Dijkstra with scikit-learn's SMACOF on
 * the same vertices. Akin's time includes the simplification, and the peer's does not.
 *
 * <p>Arguments: a Python with those packages (without it, only Akin is timed), and the number of
 * models for the peer (default 4).
 */
public final class CanonicalFormBenchmark {
  private static final int MODELS = 32;
  private static final List<String> INPUTS = List.of("vertices", "edges", "distances", "form");

  private CanonicalFormBenchmark() {}

  /** Runs the benchmark. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Bench.data("mcgill");
    List<String> listing = Files.readAllLines(folder.resolve("labels.tsv"));
    try (Akin akin = Akin.start(Bench.HOME)) {
      List<Mesh> meshes =
          IntStream.range(0, MODELS)
              .mapToObj(i -> listing.get(i * listing.size() / MODELS).split("\t", -1)[0])
              .map(folder::resolve)
              .map(
                  f ->
                      akin.service(ModelLoader.class)
                          .load(f, LengthUnit.MILLIMETRE, Cancellation.NONE))
              .map(model -> model.whole().mesh())
              .toList();
      CanonicalForms forms = akin.service(CanonicalForms.class);
      double[] times = meshes.stream().mapToDouble(mesh -> milliseconds(forms, mesh)).toArray();
      Bench.print("Canonical form, first in the process", times[0], "ms of CPU");
      Bench.print("Canonical form, median", Bench.quantile(times, 0.5), "ms of CPU");
      Bench.print("Canonical form, 90th percentile", Bench.quantile(times, 0.9), "ms of CPU");
      int compared = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 4;
      for (int i = 0; arguments.length > 0 && i < compared; i++) {
        compare(akin, meshes.get(i * MODELS / compared), arguments[0]);
      }
    }
  }

  private static double milliseconds(CanonicalForms forms, Mesh mesh) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    forms.of(mesh, CanonicalForms.Method.SMACOF, Cancellation.NONE);
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
  }

  private static void compare(Akin akin, Mesh mesh, String python)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("akin-form");
    try {
      writeInputs(akin, mesh, folder);
      Path script =
          Path.of(System.getProperty("akin.root"), "releng/benchmarks/peers/canonical_form.py");
      String output = Bench.run(List.of(python, script.toString(), folder.toString())).output();
      double[] peer =
          Arrays.stream(output.strip().split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
      double own = milliseconds(akin.service(CanonicalForms.class), mesh);
      Bench.print("A model of " + mesh.triangleCount() + " triangles: Akin", own, "ms of CPU");
      Bench.print("  SciPy and scikit-learn", 1000 * peer[0], "ms of CPU");
      Bench.print("  their time over Akin's", 1000 * peer[0] / own, "times");
      Bench.print(
          "  Akin's stress, each on its own distances", 100 * peer[3] / peer[1], "% of theirs");
      Bench.print(
          "  Akin's stress, both on Akin's distances", 100 * peer[3] / peer[2], "% of theirs");
    } finally {
      for (String name : INPUTS) {
        Files.deleteIfExists(folder.resolve(name));
      }
      Files.delete(folder);
    }
  }

  private static void writeInputs(Akin akin, Mesh mesh, Path folder) throws IOException {
    Surface surface =
        akin.service(Remesher.class).remesh(mesh, Remesher.USUAL_VERTICES, Cancellation.NONE);
    DistanceMatrix distances = akin.service(Geodesics.class).distances(surface, Cancellation.NONE);
    Mesh form =
        akin.service(CanonicalForms.class)
            .of(surface, distances, CanonicalForms.Method.SMACOF, Cancellation.NONE);
    int[] corners = surface.mesh().indices();
    var edges =
        ByteBuffer.allocate(Integer.BYTES * (2 * corners.length + surface.bridges().length));
    for (int i = 0; i < corners.length; i++) {
      edges.putInt(corners[i]).putInt(corners[i / 3 * 3 + (i + 1) % 3]);
    }
    edges.asIntBuffer().put(surface.bridges());
    var rows = new ByteArrayOutputStream();
    for (int i = 0; i < distances.size(); i++) {
      rows.writeBytes(VectorDescriptor.bytes(distances.row(i)));
    }
    Files.write(folder.resolve("vertices"), VectorDescriptor.bytes(surface.mesh().positions()));
    Files.write(folder.resolve("edges"), edges.array());
    Files.write(folder.resolve("distances"), rows.toByteArray());
    Files.write(folder.resolve("form"), VectorDescriptor.bytes(form.positions()));
  }
}
