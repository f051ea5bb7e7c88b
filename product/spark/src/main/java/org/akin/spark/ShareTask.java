package org.akin.spark;

import java.io.IOException;
import java.nio.file.Path;
import org.akin.api.library.Libraries;
import org.akin.headless.Akin;
import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Indexes one share on an executor. The first task starts the product in Felix, and it stays for
 * the executor's life.
 *
 * @param home the product's folder
 */
record ShareTask(String home) implements Function<byte[], byte[]> {
  private static @Nullable Libraries libraries;

  @Override
  public byte[] call(byte[] share) throws IOException {
    return libraries(home).indexShare(share);
  }

  private static synchronized Libraries libraries(String home) throws IOException {
    if (libraries == null) {
      libraries = Akin.start(Path.of(home)).service(Libraries.class);
    }
    return libraries;
  }
}
