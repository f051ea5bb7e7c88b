package org.akin.cli.internal;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.spi.ToolProvider;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line as a service, which the launcher calls with its arguments. */
@Component
public final class AkinTool implements ToolProvider {
  private final BundleContext context;

  @Activate
  public AkinTool(BundleContext context) {
    this.context = context;
  }

  @Override
  public String name() {
    return "akin";
  }

  @Override
  public int run(PrintWriter out, PrintWriter err, String... args) {
    var session = new Session(context, out, err);
    try {
      return AkinCommand.parser(session, List.of(args))
          .setOut(out)
          .setErr(err)
          .setParameterExceptionHandler((failure, _) -> wrongUsage(failure, session))
          .setExecutionExceptionHandler((failure, _, _) -> failed(failure, session))
          .execute(args);
    } catch (VirtualMachineError | LinkageError failure) {
      return failed(failure, session);
    } finally {
      session.progress().clear();
      out.flush();
      err.flush();
    }
  }

  private static int wrongUsage(ParameterException failure, Session session) {
    session.complain(String.valueOf(failure.getMessage()));
    if (failure instanceof UnmatchedArgumentException unmatched) {
      unmatched.getSuggestions().stream()
          .findFirst()
          .ifPresent(name -> session.tell("Did you mean '" + name + "'?"));
    }
    session.tell("See '" + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitStatus.WRONG_USAGE;
  }

  private static int failed(Throwable failure, Session session) {
    session.complain(
        failure instanceof CompletionException
            ? Objects.requireNonNullElse(failure.getCause(), failure)
            : failure);
    return failure instanceof UsageException ? ExitStatus.WRONG_USAGE : ExitStatus.FAILED;
  }
}
