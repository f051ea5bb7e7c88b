package org.akin.benchmarks;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.akin.api.Cancellation;
import org.akin.api.Progress;
import org.akin.api.io.ModelLoader;
import org.akin.api.io.ModelReader;
import org.akin.api.library.IndexRequest;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.api.library.LibraryPart;
import org.akin.api.library.PartFilter;
import org.akin.api.library.Query;
import org.akin.api.library.SearchOptions;
import org.akin.headless.Akin;
import org.sqlite.Function;

/**
 * Search in a large library. Some varied parts are really described; the rest are clones of their
 * rows, with the same signature, a perturbed shortlist vector and another size. Recall is measured
 * on the described parts alone.
 *
 * <p>Arguments: the parts to describe (1,500); the parts in all (40,000, which take 0.8 GB of
 * disk); a folder to keep the described parts in between runs.
 */
public final class LibraryScaleBenchmark {
  private static final int QUERIES = 60;
  private static final int WARMING_ROUNDS = 5;
  private static final int VECTOR_NOISE = 4;

  private static final List<String> CLONING =
      List.of(
          """
          CREATE TEMP TABLE clones AS WITH RECURSIVE
            n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %1$s - %2$s),
            sources AS MATERIALIZED (SELECT row_number() OVER () - 1 AS place, shape FROM parts)
          SELECT i + 10 * %2$s AS id, shape FROM n JOIN sources ON place = i %% %2$s""",
          """
          INSERT INTO files (id, path, size, modified, recheck, hash, reading, fresh)
          SELECT id, '/clones/' || id || '.stl', 0, 0, 0, id, '', 0 FROM clones""",
          """
          INSERT INTO shapes SELECT c.id, printf('%%016x%%048x', c.id * 2654435761, 0), triangles,
            chord_error, faults, length, width, height, area, volume, resize(profile)
          FROM clones c JOIN shapes s ON s.id = c.shape""",
          "INSERT INTO occurrences SELECT id, 0, 'PART', '', '', '', 1, id FROM clones",
          """
          INSERT INTO signatures (shape, descriptor, checksum, vector, signature)
          SELECT c.id, descriptor, checksum, perturb(vector), iif(length(vector), signature, x'')
          FROM clones c CROSS JOIN signatures g ON g.shape = c.shape""");

  private LibraryScaleBenchmark() {}

  /** Runs the benchmark. */
  public static void main(String[] args) throws IOException, InterruptedException, SQLException {
    int described = args.length > 0 ? Integer.parseInt(args[0]) : 1500;
    int total = args.length > 1 ? Integer.parseInt(args[1]) : 40_000;
    List<Path> sources = new ArrayList<>(Scratch.choose(Bench.data("psb-train"), ".ply", 900));
    sources.addAll(Scratch.choose(Bench.data("freecad"), ".stl", 600));
    try (Akin akin = Akin.start(Bench.HOME);
        var scratch = new Scratch()) {
      var reader = new VariedParts(akin.service(ModelLoader.class), sources);
      akin.context().registerService(ModelReader.class, reader, null);
      Libraries libraries = akin.service(Libraries.class);
      Path kept = args.length > 2 ? Path.of(args[2]) : scratch.file("described");
      VariedParts.write(kept.resolve("parts"), 0, described);
      Path large = scratch.file("large.akin");
      List<LibraryPart> queries;
      long parts;
      try (Library library = libraries.openOrCreate(kept.resolve("parts.akin"))) {
        library.index(IndexRequest.of(List.of(kept.resolve("parts"))), Progress.NONE);
        parts = library.status().parts();
        Bench.print("Described parts", (double) parts, "");
        Bench.print("  in the database, each", library.status().bytes() / 1000.0 / parts, "kB");
        queries = library.catalogue().parts(PartFilter.ALL, parts / 3, QUERIES);
        recall(library, queries.subList(0, QUERIES / 2), (int) parts);
        library.maintenance().backUp(large);
      }
      addClones(large, total, parts);
      measure(libraries, large, queries, scratch);
    }
  }

  private static Duration cpuTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  /** Asking for every part makes the search match all of them. */
  private static void recall(Library library, List<LibraryPart> queries, int parts) {
    int kept = 0;
    for (LibraryPart query : queries) {
      List<LibraryPart> exhaustive = unverified(library, query, parts).subList(0, 10);
      kept += (int) unverified(library, query, 10).stream().filter(exhaustive::contains).count();
    }
    Bench.print(
        "  the top 10 holds, of what exhaustive matching finds", 10.0 * kept / queries.size(), "%");
  }

  private static List<LibraryPart> unverified(Library library, LibraryPart query, int top) {
    var options =
        new SearchOptions(
            Optional.empty(), top, true, true, OptionalDouble.empty(), List.of(), false);
    List<LibraryPart> ranked = new ArrayList<>();
    try {
      library.search(
          new Query.OfPart(query),
          options,
          Cancellation.NONE,
          preview -> {
            preview.hits().forEach(hit -> ranked.add(hit.part()));
            throw new CancellationException();
          });
    } catch (CancellationException e) {
      // The search was stopped before verification.
    }
    return ranked;
  }

  private static void addClones(Path library, int total, long sources) throws SQLException {
    var random = new SplittableRandom(1);
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + library);
        Statement statement = connection.createStatement()) {
      define(
          connection,
          "perturb",
          vector -> {
            for (int i = 0; i < vector.length; i++) {
              vector[i] =
                  (byte)
                      Math.clamp(
                          vector[i] + random.nextLong(-VECTOR_NOISE, VECTOR_NOISE + 1), -127, 127);
            }
          });
      define(
          connection,
          "resize",
          profile -> ByteBuffer.wrap(profile).putFloat(random.nextFloat(0, 250)));
      statement.execute("PRAGMA journal_mode = OFF");
      for (String step : CLONING) {
        statement.executeUpdate(step.formatted(total, sources));
      }
    }
  }

  private static void define(Connection connection, String name, Consumer<byte[]> change)
      throws SQLException {
    Function.create(
        connection,
        name,
        new Function() {
          @Override
          protected void xFunc() throws SQLException {
            byte[] bytes = Objects.requireNonNullElse(value_blob(0), new byte[0]);
            change.accept(bytes);
            result(bytes);
          }
        });
  }

  private static void measure(
      Libraries libraries, Path file, List<LibraryPart> queries, Scratch scratch)
      throws IOException {
    try (Library library = libraries.open(file)) {
      VariedParts.write(scratch.file("packing"), 10_000_000, 10_000_001);
      library.index(IndexRequest.of(List.of(scratch.file("packing"))), Progress.NONE);
      Bench.print("Parts with clones", (double) library.status().parts(), "");
    }
    Bench.print("  opening", Bench.milliseconds(() -> libraries.open(file).close()), "ms");
    try (Library library = libraries.open(file)) {
      Bench.print(
          "  first search",
          Bench.milliseconds(() -> unverified(library, queries.getFirst(), 20)),
          "ms");
      for (int round = 0; round < WARMING_ROUNDS; round++) {
        queries.forEach(query -> unverified(library, query, 20));
      }
      Duration before = cpuTime();
      double[] times =
          queries.stream()
              .mapToDouble(query -> Bench.milliseconds(() -> unverified(library, query, 20)))
              .toArray();
      Bench.print("  top 20 before verification, warm, median", Bench.quantile(times, 0.5), "ms");
      Bench.print(
          "  its CPU time, mean", (double) cpuTime().minus(before).toMillis() / QUERIES, "ms");
      VariedParts.write(scratch.file("one"), 10_000_001, 10_000_002);
      IndexRequest one = IndexRequest.of(List.of(scratch.file("one")));
      Bench.print(
          "  adding one part", Bench.milliseconds(() -> library.index(one, Progress.NONE)), "ms");
    }
  }
}
