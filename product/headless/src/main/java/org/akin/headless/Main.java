package org.akin.headless;

import java.io.IOException;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.akin.api.AkinException;

/** Starts the product and hands the arguments to its command line. */
public final class Main {
  private Main() {}

  /** Runs one command; the system property {@code akin.home} names the product's folder. */
  public static void main(String[] args) {
    int status;
    try {
      // The process ends with the command, so the framework is not stopped bundle by bundle.
      Akin akin = Akin.start(Path.of(System.getProperty("akin.home")));
      status = akin.service(ToolProvider.class).run(System.out, System.err, args);
    } catch (AkinException | IOException e) {
      System.err.println("akin: cannot start: " + e.getMessage());
      status = 1;
    }
    System.exit(status);
  }
}
