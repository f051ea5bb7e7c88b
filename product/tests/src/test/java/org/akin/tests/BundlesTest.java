package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;

class BundlesTest {
  @Test
  void everyBundleOfTheProductStarts() throws Exception {
    Bundle[] bundles = Product.AKIN.context().getBundles();
    try (Stream<Path> jars = Files.list(Product.HOME.resolve("bundles"))) {
      assertTrue(bundles.length > jars.count());
    }
    for (Bundle bundle : bundles) {
      assertEquals(Bundle.ACTIVE, bundle.getState(), bundle.getSymbolicName());
    }
  }
}
