package org.akin.headless;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.akin.api.samples.SampleParts;
import org.akin.api.samples.Samples;

/** Runs the usual commands on a few sample parts, for the JVM to record what they load. */
public final class Rehearsal {
  private Rehearsal() {}

  /** Works below the cache folder that the one argument names. */
  public static void main(String[] args) throws IOException {
    Path cache = Path.of(args[0]);
    Path folder = Files.createDirectories(cache.resolve("rehearsal"));
    System.setProperty("org.sqlite.tmpdir", folder.toString());
    Akin akin = Akin.start(Path.of(System.getProperty("akin.home")));
    Samples samples = akin.service(SampleParts.class).write(folder);
    List<String> parts = smallestOfEachFormat(samples.library());
    String query = samples.queries().getFirst().toString();
    String copy =
        Files.copy(Path.of(query), folder.resolve("copy-" + Path.of(query).getFileName()))
            .toString();
    List<List<String>> commands =
        List.of(
            Stream.concat(Stream.of("index", copy), parts.stream()).toList(),
            List.of("index", "--format=json"),
            List.of("search", query, "--all", "--report", folder.resolve("hits.html").toString()),
            List.of("search", parts.getFirst(), "--format=json"),
            List.of("compare", query, copy),
            List.of("inspect", query, "--format=csv"),
            List.of("duplicates"),
            List.of("status"));
    ToolProvider tool = akin.service(ToolProvider.class);
    for (List<String> command : commands) {
      Stream<String> library = Stream.of("--library", folder.resolve("rehearsal.akin").toString());
      tool.run(
          System.out, System.err, Stream.concat(library, command.stream()).toArray(String[]::new));
    }
    keepSqlite(folder, cache);
    System.exit(0);
  }

  /** Keeps SQLite's native library, which its driver would otherwise unpack for every command. */
  private static void keepSqlite(Path unpackedIn, Path cache) throws IOException {
    String name = System.mapLibraryName("sqlitejdbc");
    try (DirectoryStream<Path> unpacked = Files.newDirectoryStream(unpackedIn, "*" + name)) {
      for (Path library : unpacked) {
        Files.move(library, cache.resolve(name));
      }
    }
  }

  private static List<String> smallestOfEachFormat(Path folder) throws IOException {
    Map<String, String> byEnding = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      files
          .filter(Files::isRegularFile)
          .sorted(Comparator.comparingLong(file -> file.toFile().length()))
          .map(Path::toString)
          .forEach(file -> byEnding.putIfAbsent(file.substring(file.lastIndexOf('.') + 1), file));
    }
    return List.copyOf(byEnding.values());
  }
}
