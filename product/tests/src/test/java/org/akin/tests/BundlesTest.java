package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;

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

  @Test
  void bundlesImportOnlyFromRowsAboveTheirOwnInTheArchitecture() throws Exception {
    List<String> rows = Files.readAllLines(Product.ROOT.resolve("docs/architecture.md"));
    for (Bundle bundle : Product.AKIN.context().getBundles()) {
      if (isOurs(bundle)) {
        for (BundleWire wire :
            bundle.adapt(BundleWiring.class).getRequiredWires(BundleRevision.PACKAGE_NAMESPACE)) {
          Bundle provider = wire.getProvider().getBundle();
          assertTrue(
              !isOurs(provider) || row(rows, provider) < row(rows, bundle),
              bundle + " imports " + provider);
        }
      }
    }
  }

  private static boolean isOurs(Bundle bundle) {
    return bundle.getSymbolicName().matches("org\\.akin\\.(?!lib\\.).*");
  }

  private static int row(List<String> rows, Bundle bundle) {
    String cell = "\\|[^|]*`" + bundle.getSymbolicName().substring("org.akin.".length()) + "`.*";
    return IntStream.range(0, rows.size())
        .filter(i -> rows.get(i).matches(cell))
        .findFirst()
        .orElseThrow(() -> new AssertionError(bundle + " is not in the table"));
  }
}
