package org.akin.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.akin.api.LengthUnit;
import org.akin.api.library.DescriptorChoice;
import org.akin.api.library.Failure;
import org.akin.api.library.Library;
import org.akin.api.library.LibraryStatus;
import org.akin.reports.Fields;
import org.akin.reports.Figures;
import org.akin.reports.Report;
import org.akin.reports.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "status", description = "Show what the library holds.")
final class StatusCommand implements Callable<Integer> {
  @Option(names = "--failed", description = "List the files that failed, with their causes.")
  boolean failed;

  private final Session session;

  StatusCommand(Session session) {
    this.session = session;
  }

  static Fields object(Failure failure) {
    return new Fields().with("file", failure.file()).with("error", failure.cause());
  }

  @Override
  public Integer call() {
    try (Library library = session.openLibrary()) {
      if (failed) {
        List<Fields> rows =
            library.catalogue().failures(0, Integer.MAX_VALUE).stream()
                .map(StatusCommand::object)
                .toList();
        session.print(Report.listing(rows, "No file failed."));
      } else {
        LibraryStatus status = library.status();
        session.print(
            Report.of(text(library.file(), status), List.of(object(library.file(), status))));
      }
    }
    return ExitStatus.DONE;
  }

  private static String text(Path file, LibraryStatus status) {
    List<String> lines = new ArrayList<>();
    lines.add("Library     " + file + " (" + Figures.fixed(status.bytes() / 1e6, 1) + " MB)");
    lines.add(
        "Holds       "
            + Figures.count(status.parts(), "part")
            + " in "
            + Figures.count(status.files(), "file"));
    if (status.failed() > 0) {
      lines.add(
          "Failed      "
              + Figures.count(status.failed(), "file")
              + "; 'akin status --failed' lists them");
    }
    if (status.missing() > 0) {
      lines.add(
          "Missing     "
              + Figures.count(status.missing(), "file")
              + "; their attributes and decisions are kept");
    }
    for (LibraryStatus.Folder folder : status.folders()) {
      lines.add(
          "Indexed     "
              + folder.path()
              + " ("
              + Figures.count(folder.files(), "file")
              + folder.unit().map(unit -> ", in " + unit.symbol()).orElse("")
              + ")");
    }
    for (LibraryStatus.Signatures each : status.descriptors()) {
      String name =
          DescriptorOptions.name(new DescriptorChoice(each.id(), each.options(), Optional.empty()));
      lines.add(
          "Descriptor  "
              + name
              + " (version "
              + each.version()
              + ", "
              + Figures.count(each.shapes(), "shape")
              + (each.installed() ? ")" : ", not installed)"));
    }
    if (!status.attributes().isEmpty()) {
      lines.add("Attributes  " + String.join(", ", status.attributes()));
    }
    return lines.stream().map(line -> Terminal.safe(line) + "\n").collect(Collectors.joining());
  }

  private static Fields object(Path file, LibraryStatus status) {
    return new Fields()
        .with("library", file)
        .with("files", status.files())
        .with("parts", status.parts())
        .with("failed", status.failed())
        .with("missing", status.missing())
        .with("bytes", status.bytes())
        .with("folders", status.folders().stream().map(StatusCommand::object).toList())
        .with("descriptors", status.descriptors().stream().map(StatusCommand::object).toList())
        .with("attributes", status.attributes());
  }

  private static Fields object(LibraryStatus.Folder folder) {
    return new Fields()
        .with("path", folder.path())
        .with("unit", folder.unit().map(LengthUnit::symbol).orElse(null))
        .with("files", folder.files());
  }

  private static Fields object(LibraryStatus.Signatures signatures) {
    var options = new Fields();
    new TreeMap<>(signatures.options()).forEach(options::with);
    return new Fields()
        .with("id", signatures.id())
        .with("version", signatures.version())
        .with("options", options)
        .with("shapes", signatures.shapes())
        .with("installed", signatures.installed());
  }
}
