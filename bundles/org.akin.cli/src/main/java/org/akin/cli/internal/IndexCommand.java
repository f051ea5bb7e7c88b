package org.akin.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.akin.api.AkinException;
import org.akin.api.library.IndexReport;
import org.akin.api.library.IndexRequest;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.reports.Fields;
import org.akin.reports.Figures;
import org.akin.reports.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "index",
    description = {
      "Add folders and files to the library, or bring it up to date.",
      "Only what has changed is read. A run that is stopped goes on where it left off. --unit is remembered for each path. Several descriptors may be given; a new library gets cm-dense."
    })
final class IndexCommand implements Callable<Integer> {
  private static final int MOST_SKIPPED_NAMED = 5;

  @Parameters(
      paramLabel = "PATH",
      description = "Folders and files (default: all that were indexed before).")
  List<Path> paths = new ArrayList<>();

  @Mixin final UnitOption unit = new UnitOption();
  @Mixin final DescriptorOptions descriptors = new DescriptorOptions();
  @Mixin final ThreadsOption threads = new ThreadsOption();

  @Option(names = "--watch", description = "Keep running, and index again whenever files change.")
  boolean watch;

  private final Session session;

  IndexCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    var request = new IndexRequest(paths, descriptors.named(), unit.unit, threads.count());
    request.descriptors().forEach(choice -> DescriptorOptions.resolve(choice, session));
    boolean isNew = !Files.exists(session.libraryFile());
    if (paths.isEmpty() && (isNew || unit.unit.isPresent())) {
      throw new UsageException("name the folders or files to index");
    }
    for (Path path : paths) {
      if (isNew && !Files.exists(path)) {
        throw new AkinException(path + ": no such folder or file");
      }
    }
    try (Library library = session.service(Libraries.class).openOrCreate(session.libraryFile())) {
      if (watch) {
        session.tell("Watching for changes; Ctrl-C ends it.");
        library.watch(request, session.progress(), this::show);
        return ExitStatus.DONE;
      }
      return show(library.index(request, session.progress()));
    }
  }

  private int show(IndexReport report) {
    int status = session.done(report.failures());
    List<Path> skipped = report.skipped();
    skipped.stream()
        .limit(MOST_SKIPPED_NAMED)
        .forEach(file -> session.tell("skipped: " + Terminal.path(file)));
    if (!skipped.isEmpty()) {
      session.tell(
          "Skipped "
              + Figures.count(skipped.size(), "file")
              + " in a CAD system's own format; export as STEP to index such files.");
    }
    report.warnings().forEach(session::tell);
    session.print(
        String.format(
            Locale.ROOT,
            "%d added, %d updated, %d unchanged, %d removed, %d failed",
            report.added(),
            report.updated(),
            report.unchanged(),
            report.removed(),
            report.failures().size()),
        new Fields()
            .with("added", report.added())
            .with("updated", report.updated())
            .with("unchanged", report.unchanged())
            .with("removed", report.removed())
            .with("failed", report.failures().size())
            .with("skipped", skipped.size())
            .with("failures", report.failures().stream().map(StatusCommand::object).toList())
            .with("warnings", report.warnings()));
    return status;
  }
}
