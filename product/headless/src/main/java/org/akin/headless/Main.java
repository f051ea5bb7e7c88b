package org.akin.headless;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.spi.ToolProvider;
import org.akin.api.AkinException;

/** Starts the product and hands the arguments to its command line. */
public final class Main {
  private Main() {}

  /** Runs one command; the system property {@code akin.home} names the product's folder. */
  public static void main(String[] args) {
    run(Path.of(System.getProperty("akin.home")), _ -> {}, args);
  }

  /**
   * Runs one command, and ends the process with its status.
   *
   * @param setUp gets the running product first, to register services of its own
   */
  public static void run(Path home, Consumer<Akin> setUp, String... args) {
    PrintWriter out = writer(FileDescriptor.out);
    // Whatever a plug-in prints must not end up among the results.
    System.setOut(System.err);
    int status;
    try {
      // The process ends with the command, so the framework is not stopped bundle by bundle.
      Akin akin = Akin.start(home);
      setUp.accept(akin);
      status = akin.service(ToolProvider.class).run(out, writer(FileDescriptor.err), args);
    } catch (AkinException | IOException e) {
      System.err.println("akin: cannot start: " + e.getMessage());
      status = 1;
    }
    System.exit(status);
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
  }
}
