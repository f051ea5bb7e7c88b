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
  private int status = ExitStatus.DONE;

  InspectCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    InOrder.run(files, this::inspect);
    return status;
  }

  private Runnable inspect(Path given) {
    Path file = given.toAbsolutePath().normalize();
    try {
      Report report = ModelReport.of(file, unit.load(file, session));
      return () -> session.print(report);
    } catch (UnreadableFileException e) {
      return () -> {
        status = ExitStatus.SOME_FILES_FAILED;
        session.complain(e);
        if (session.format() != Format.TABLE) {
          session.print(ModelReport.failed(file, e.reason()));
        }
      };
    }
  }
}
