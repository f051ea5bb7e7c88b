package org.akin.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.akin.api.library.Library;
import org.akin.reports.Fields;
import org.akin.reports.Figures;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "forget",
    description = {
      "Take files or folders out of the library.",
      "Their attributes and decisions go with them. The files themselves are not touched."
    })
final class ForgetCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Files and folders, whether they are still there or not.")
  List<Path> paths = new ArrayList<>();

  private final Session session;

  ForgetCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    try (Library library = session.openLibrary()) {
      int forgotten = library.forget(paths);
      session.print(
          forgotten == 0
              ? "The library has no files there."
              : "Forgot " + Figures.count(forgotten, "file") + ".",
          new Fields().with("forgotten", forgotten));
    }
    return ExitStatus.DONE;
  }
}
