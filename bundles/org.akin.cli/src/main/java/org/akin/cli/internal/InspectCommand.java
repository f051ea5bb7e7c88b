package org.akin.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.akin.api.io.UnreadableFileException;
import org.akin.reports.Format;
import org.akin.reports.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", description = "Read files and show their size, parts and faults, in mm.")
final class InspectCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", arity = "1..*", description = "The files; no library is needed.")
  List<Path> files = new ArrayList<>();

  @Mixin final UnitOption unit = new UnitOption();

  private final Session session;

  InspectCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    int status = ExitStatus.DONE;
    for (Path given : files) {
      Path file = given.toAbsolutePath().normalize();
      Report report;
      try {
        report = ModelReport.of(file, unit.load(file, session));
      } catch (UnreadableFileException e) {
        status = ExitStatus.SOME_FILES_FAILED;
        session.complain(e);
        if (session.format() == Format.TABLE) {
          continue;
        }
        report = ModelReport.failed(file, e.reason());
      }
      session.print(report);
    }
    return status;
  }
}
