package org.akin.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import org.akin.api.Cancellation;
import org.akin.api.library.IndexReport;
import org.akin.api.library.IndexRequest;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.api.library.Query;
import org.akin.api.library.SearchOptions;
import org.akin.api.samples.SampleParts;
import org.akin.api.samples.Samples;
import org.akin.reports.Figures;
import org.akin.reports.OutputFile;
import org.akin.reports.SearchReport;
import org.akin.reports.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "demo",
    description = {
      "Make a small library of machine parts, search it and draw the hits.",
      "It keeps to a library of its own unless --library is given."
    })
final class DemoCommand implements Callable<Integer> {
  private static final int HITS = 7;

  @Parameters(
      paramLabel = "FOLDER",
      arity = "0..1",
      description =
          "Where to put it all (default: akin-demo here, or beside your library if this folder is read-only).")
  Optional<Path> given = Optional.empty();

  private final Session session;

  DemoCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    Path here = Path.of("").toAbsolutePath();
    Path folder =
        given
            .orElseGet(
                () ->
                    Files.isWritable(here)
                        ? here.resolve("akin-demo")
                        : session.libraryFile().resolveSibling("akin-demo"))
            .toAbsolutePath()
            .normalize();
    Samples samples = session.service(SampleParts.class).write(folder);
    Path libraryFile = session.options().library.orElse(folder.resolve("demo.akin"));
    try (Library library = session.service(Libraries.class).openOrCreate(libraryFile)) {
      IndexReport indexed =
          library.index(IndexRequest.of(List.of(samples.library())), session.progress());
      library.importAttributes(samples.attributes(), Optional.empty());
      session.tell(
          "Indexed "
              + Figures.count(
                  indexed.added() + indexed.updated() + indexed.unchanged(), "generated file")
              + " in "
              + Terminal.path(samples.library())
              + ", and searched them for:");

      Path query = samples.queries().getFirst();
      var options =
          new SearchOptions(
              Optional.empty(), HITS, false, false, OptionalDouble.empty(), List.of(), false);
      var answer =
          new SearchReport.Answer(
              query, "", library.search(Query.of(query), options, Cancellation.NONE));
      session.print(SearchReport.of(List.of(answer)));
      var picture = new OutputFile(folder.resolve("hits.png"));
      picture.write(session.thumbnails(library).sheet(answer, Cancellation.NONE));
      session.tell("");
      session.wrote(picture.path());

      String akin = "  akin --library " + quoted(library.file());
      session.tell("Try next:");
      session.tell(akin + " search " + quoted(samples.queries().getLast()) + " --report hits.html");
      session.tell(akin + " duplicates");
      session.tell(akin + " workbench");
      return session.done(indexed.failures());
    }
  }

  private static String quoted(Path file) {
    String path = Terminal.path(file);
    return path.matches("[\\w./:-]+") ? path : "'" + path.replace("'", "'\\''") + "'";
  }
}
