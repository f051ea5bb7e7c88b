package org.akin.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.akin.api.library.AttributeReport;
import org.akin.api.library.Library;
import org.akin.api.library.LibraryPart;
import org.akin.reports.Fields;
import org.akin.reports.Figures;
import org.akin.reports.Report;
import org.akin.reports.Table;
import org.akin.reports.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "attributes",
    description = "Import or list the parts' materials, suppliers, prices and the like.")
final class AttributesCommand implements Callable<Integer> {
  private final Session session;

  AttributesCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    try (Library library = session.openLibrary()) {
      List<Fields> rows =
          library.status().attributes().stream()
              .map(name -> new Fields().with("attribute", name))
              .toList();
      session.print(
          Report.listing(
              rows, "No attributes yet; add some with 'akin attributes import FILE.csv'."));
    }
    return ExitStatus.DONE;
  }

  @Command(
      name = "import",
      description = {
        "Join a CSV file's rows to the parts, by file name or part number.",
        "Each other column becomes an attribute, and an empty cell takes one away."
      })
  void importFile(
      @Parameters(paramLabel = "FILE.csv", description = "The table, with a header.") Path csv,
      @Option(
              names = "--key",
              paramLabel = "COLUMN",
              description = "The column that names the part (default: the one that matches most).")
          Optional<String> key) {
    try (Library library = session.openLibrary()) {
      AttributeReport report = library.importAttributes(csv, key);
      report.warnings().forEach(session::tell);
      List<Fields> unmatched =
          report.unmatched().stream()
              .map(row -> new Fields().with("line", row.line()).with("key", row.key()))
              .toList();
      String sentence =
          Figures.count(report.matched(), "row")
              + " matched "
              + Figures.count(report.parts(), "part")
              + " by '"
              + report.keyColumn()
              + "', for "
              + String.join(", ", report.columns())
              + ".";
      String rest =
          unmatched.isEmpty()
              ? ""
              : Figures.count(unmatched.size(), "row")
                  + " matched nothing:\n"
                  + Table.of(unmatched).aligned().indent(2);
      Fields object =
          new Fields()
              .with("key", report.keyColumn())
              .with("columns", report.columns())
              .with("matched", report.matched())
              .with("parts", report.parts())
              .with("unmatched", unmatched);
      session.print(Report.of(Terminal.safe(sentence) + "\n" + rest, List.of(object)));
    }
  }

  @Command(name = "show", description = "List the attributes of a file and its parts.")
  void show(@Parameters(paramLabel = "FILE", description = "A file of the library.") Path file) {
    try (Library library = session.openLibrary()) {
      List<Fields> rows = new ArrayList<>();
      for (LibraryPart part :
          library.catalogue().partsOf(new PartName(file.toAbsolutePath(), "").in(library).file())) {
        part.attributes()
            .forEach(
                each ->
                    rows.add(
                        new Fields()
                            .with("part", part.name())
                            .with("attribute", each.name())
                            .with("value", each.text())));
      }
      session.print(Report.listing(rows, "It has no attributes."));
    }
  }
}
