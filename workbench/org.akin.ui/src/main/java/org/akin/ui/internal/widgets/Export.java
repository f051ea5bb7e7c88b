package org.akin.ui.internal.widgets;

import java.nio.file.Path;
import org.akin.api.picture.Painter;
import org.akin.reports.IllustratedReport;
import org.akin.reports.ReportFile;
import org.akin.reports.Thumbnails;
import org.akin.ui.internal.session.Problems;
import org.akin.ui.internal.session.Services;
import org.akin.ui.internal.session.Session;
import org.akin.ui.internal.session.Task;
import org.akin.ui.internal.session.Wording;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Asks for a file, and writes a report to it in the background. */
final class Export {
  private Export() {}

  /** Exports a report as HTML, CSV or JSON. */
  static void ask(Shell shell, String suggestedName, IllustratedReport report) {
    var dialog = new FileDialog(shell, SWT.SAVE);
    dialog.setText("Export");
    dialog.setFilterNames("Web page with pictures", "CSV", "JSON");
    dialog.setFilterExtensions("*.html", "*.csv", "*.json");
    dialog.setFileName(suggestedName + ".html");
    dialog.setOverwrite(true);
    dialog.openDialog().ifPresent(file -> write(Path.of(file), report));
  }

  /** Writes a report in the format of the file's ending. */
  static void write(Path file, IllustratedReport report) {
    new Task(
            "Exporting to " + Wording.name(file),
            task -> {
              var pictures =
                  new Thumbnails(Services.get(Painter.class), Session.get().library().catalogue());
              new ReportFile(file).write(report, pictures, task);
            },
            (_, message) -> Problems.show(message))
        .schedule();
  }
}
