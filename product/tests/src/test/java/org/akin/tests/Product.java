package org.akin.tests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.akin.api.descriptor.Descriptor;
import org.akin.headless.Akin;
import org.osgi.framework.InvalidSyntaxException;

/** The built product, started once in this JVM for all tests. */
final class Product {
  static final Path HOME = Path.of(System.getProperty("akin.home"));
  static final Path ROOT = Path.of(System.getProperty("akin.root"));
  static final Akin AKIN = start();

  private Product() {}

  private static Akin start() {
    try {
      return Akin.start(HOME);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static <T> T service(Class<T> type) {
    return AKIN.service(type);
  }

  static <T> List<T> services(Class<T> type) {
    try {
      return AKIN.context().getServiceReferences(type, null).stream()
          .map(AKIN.context()::getService)
          .toList();
    } catch (InvalidSyntaxException e) {
      throw new AssertionError(e);
    }
  }

  static Descriptor<?> descriptor(String id) {
    return services(Descriptor.class).stream()
        .filter(d -> d.id().equals(id))
        .findAny()
        .orElseThrow();
  }
}
