package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The public data sets beside the checkout, which the project does not contain. */
final class SharedData {
  private SharedData() {}

  /** Returns a set's folder, or skips the calling test and says so. */
  static Path set(String name) throws Exception {
    Path unpack = Product.ROOT.resolve("../shared/data/unpack").normalize();
    if (!Files.exists(unpack)) {
      System.out.println("Skipped a test on " + name + ": " + unpack + " is not there.");
    }
    assumeTrue(Files.exists(unpack));
    Process process = new ProcessBuilder("sh", unpack.toString(), name).start();
    String folder = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, process.waitFor());
    return Path.of(folder.strip(), name);
  }
}
