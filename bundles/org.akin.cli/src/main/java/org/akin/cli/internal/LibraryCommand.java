package org.akin.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.akin.api.AkinException;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.reports.Fields;
import org.akin.reports.Figures;
import org.akin.reports.Report;
import org.akin.reports.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "library",
    synopsisSubcommandLabel = "COMMAND",
    description = "Back up, check, merge or relocate the library.")
final class LibraryCommand {
  private final Session session;

  LibraryCommand(Session session) {
    this.session = session;
  }

  @Command(name = "backup", description = "Write a consistent copy, even during indexing.")
  void backUp(
      @Parameters(paramLabel = "FILE", description = "A file that is not there yet.") Path target) {
    try (Library library = session.openLibrary()) {
      library.maintenance().backUp(target);
      session.print(
          "Backed up to " + target,
          new Fields().with("backup", target.toAbsolutePath().normalize()));
    }
  }

  @Command(name = "check", description = "Read the whole library and name any damage.")
  int check() {
    try (Library library = session.openLibrary()) {
      List<String> problems = library.maintenance().check();
      String text =
          problems.isEmpty()
              ? "The library is sound.\n"
              : problems.stream()
                  .map(problem -> Terminal.safe(problem) + "\n")
                  .collect(Collectors.joining());
      session.print(
          Report.of(
              text,
              List.of(new Fields().with("sound", problems.isEmpty()).with("problems", problems))));
      return problems.isEmpty() ? ExitStatus.DONE : ExitStatus.FAILED;
    }
  }

  @Command(name = "merge", description = "Add another library's parts, attributes and decisions.")
  void merge(
      @Parameters(paramLabel = "OTHER", description = "The other library, which stays as it is.")
          Path other) {
    if (!Files.isRegularFile(other)) {
      throw new AkinException(other + ": no such library");
    }
    try (Library library = session.service(Libraries.class).openOrCreate(session.libraryFile())) {
      int added = library.maintenance().merge(other);
      session.print(
          "Added " + Figures.count(added, "file") + ".", new Fields().with("added", added));
    }
  }

  @Command(name = "relocate", description = "Point the library at a folder that has moved.")
  void relocate(
      @Parameters(paramLabel = "FROM", description = "Where the folder was.") Path from,
      @Parameters(paramLabel = "TO", description = "Where it is now.") Path to) {
    try (Library library = session.openLibrary()) {
      int moved = library.maintenance().relocate(from, to);
      session.print(
          "Relocated " + Figures.count(moved, "file") + ".", new Fields().with("relocated", moved));
    }
  }

  @Command(name = "drop", description = "Stop using a descriptor, and delete its signatures.")
  void drop(@Parameters(paramLabel = "ID", description = "The descriptor.") String id) {
    try (Library library = session.openLibrary()) {
      library.maintenance().dropDescriptor(id);
      session.print("Dropped " + id + ".", new Fields().with("dropped", id));
    }
  }
}
