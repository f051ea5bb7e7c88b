package org.akin.cli.internal;

import java.io.Console;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.akin.api.AkinException;
import org.akin.api.library.Failure;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.api.picture.Painter;
import org.akin.reports.Fields;
import org.akin.reports.Format;
import org.akin.reports.Report;
import org.akin.reports.Terminal;
import org.akin.reports.Thumbnails;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/**
 * One run of a command: its services and its two streams. A service is looked up when it is first
 * needed, so a command starts only the bundles that it uses.
 */
final class Session {
  private final BundleContext context;
  private final PrintWriter out;
  private final PrintWriter err;
  private final GlobalOptions options = new GlobalOptions();
  private final ProgressBar progress;
  private boolean printed;

  Session(BundleContext context, PrintWriter out, PrintWriter err) {
    this.context = context;
    this.out = out;
    this.err = err;
    progress = new ProgressBar(err, onTerminal(), System::nanoTime);
  }

  /** Java knows only of standard input and output, so the launch script tells of standard error. */
  private static boolean onTerminal() {
    String told = System.getProperty("akin.terminal");
    return told == null
        ? Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent()
        : Boolean.parseBoolean(told);
  }

  GlobalOptions options() {
    return options;
  }

  Format format() {
    return options.format.orElse(Format.TABLE);
  }

  ProgressBar progress() {
    return progress;
  }

  String version() {
    var version = context.getBundle().getVersion();
    return version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
  }

  <T> T service(Class<T> type) {
    ServiceReference<T> reference = context.getServiceReference(type);
    T service = reference == null ? null : context.getService(reference);
    if (service == null) {
      throw new AkinException("no bundle provides " + type.getName());
    }
    return service;
  }

  /** Returns the service whose property has a value, without starting the others of its type. */
  <T> T service(Class<T> type, String property, String value) {
    Map<String, ServiceReference<T>> known = new TreeMap<>();
    try {
      context
          .getServiceReferences(type, null)
          .forEach(each -> known.put(String.valueOf(each.getProperty(property)), each));
    } catch (InvalidSyntaxException e) {
      throw new IllegalStateException(e);
    }
    if (!known.containsKey(value)) {
      throw new UsageException(
          "unknown "
              + property
              + " '"
              + value
              + "'; there are "
              + String.join(", ", known.keySet()));
    }
    T service = context.getService(known.get(value));
    if (service == null) {
      throw new AkinException("the " + property + " '" + value + "' did not start");
    }
    return service;
  }

  Path libraryFile() {
    return options.library.orElseGet(() -> service(Libraries.class).defaultLocation());
  }

  Library openLibrary() {
    return service(Libraries.class).open(libraryFile());
  }

  Thumbnails thumbnails(Library library) {
    return new Thumbnails(service(Painter.class), library.catalogue());
  }

  /** Prints a result at once; later ones continue it. */
  void print(Report report) {
    print(printed ? format().following(report) : format().of(report));
    printed = true;
  }

  /** Prints a result that is one sentence for a person, or one object. */
  void print(String sentence, Fields object) {
    print(Report.of(Terminal.safe(sentence) + "\n", List.of(object)));
  }

  void print(String text) {
    progress.clear();
    out.print(text);
    if (out.checkError()) {
      throw new AkinException("standard output is closed or full");
    }
  }

  /** Writes one line to standard error. */
  void tell(String message) {
    progress.clear();
    err.println(Terminal.safe(message));
    err.flush();
  }

  void complain(String message) {
    tell("akin: " + message);
  }

  void complain(Throwable failure) {
    complain(
        switch (failure) {
          case AkinException known -> String.valueOf(known.getMessage());
          case OutOfMemoryError _ -> "out of memory; allow more, as with AKIN_JAVA_OPTS=-Xmx8g";
          default ->
              "unexpected failure: " + failure + (options.verbose ? "" : "; --verbose shows where");
        });
    if (options.verbose) {
      failure.printStackTrace(err);
    }
  }

  /** Names each file that failed, and returns the exit status of a run that is otherwise done. */
  int done(List<Failure> failures) {
    failures.forEach(
        failure -> tell("failed: " + Terminal.path(failure.file()) + ": " + failure.cause()));
    return failures.isEmpty() ? ExitStatus.DONE : ExitStatus.SOME_FILES_FAILED;
  }

  void wrote(Path file) {
    tell("Wrote " + Terminal.path(file.toAbsolutePath().normalize()));
  }
}
