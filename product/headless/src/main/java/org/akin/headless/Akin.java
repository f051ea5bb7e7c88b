package org.akin.headless;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * A running Akin: its bundles in Apache Felix. The {@code org.akin.api} packages come from the
 * caller's class path, so the services can be called directly.
 *
 * <p>Besides the product's own bundles it starts every jar in the product's {@code plugins} folder
 * and in the folders of the environment variable {@code AKIN_PLUGINS}.
 */
public final class Akin implements AutoCloseable {
  private final Framework felix;
  private final BundleCache cache;

  private Akin(Framework felix, BundleCache cache) {
    this.felix = felix;
    this.cache = cache;
  }

  /** Starts the product that lies in the given folder. */
  public static Akin start(Path home) throws IOException {
    // It takes as long as starting Felix, so the two go side by side.
    CompletableFuture<Void> vectors = VectorModule.load();

    List<Path> jars = new ArrayList<>(jarsIn(home.resolve("bundles")));
    jars.addAll(jarsIn(home.resolve("plugins")));
    for (String folder :
        System.getenv().getOrDefault("AKIN_PLUGINS", "").split(File.pathSeparator, -1)) {
      jars.addAll(folder.isEmpty() ? List.of() : jarsIn(Path.of(folder)));
    }
    var cache = BundleCache.take(home.toAbsolutePath(), jars);
    Framework felix = new FrameworkFactory().newFramework(configuration(home, cache));
    try {
      felix.start();
    } catch (BundleException e) {
      cache.close();
      throw new AkinException("Felix did not start: " + e.getMessage(), e);
    }
    vectors.join();
    startBundles(felix, jars);
    cache.markWarm();
    return new Akin(felix, cache);
  }

  private static List<Path> jarsIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder.toAbsolutePath())) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }

  private static Map<String, String> configuration(Path home, BundleCache cache)
      throws IOException {
    String shared;
    try (var api = new JarFile(home.resolve("lib/org.akin.api.jar").toFile())) {
      shared = api.getManifest().getMainAttributes().getValue(Constants.EXPORT_PACKAGE);
    }
    return Map.of(
        Constants.FRAMEWORK_STORAGE,
        cache.storage().toString(),
        Constants.FRAMEWORK_STORAGE_CLEAN,
        cache.takeWarmth() ? "none" : Constants.FRAMEWORK_STORAGE_CLEAN_ONFIRSTINIT,
        Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
        VectorModule.isAvailable() ? shared + "," + VectorModule.NAME : shared,
        "felix.resolver.parallelism",
        "1",
        "felix.cache.locking",
        "false",
        "felix.service.urlhandlers",
        "false");
  }

  /** A jar that does not start is named and left out, so that one bad plug-in stops nothing. */
  private static void startBundles(Framework felix, List<Path> jars) {
    List<Bundle> bundles = new ArrayList<>();
    for (Path jar : jars) {
      try {
        bundles.add(felix.getBundleContext().installBundle("reference:" + jar.toUri()));
      } catch (BundleException e) {
        System.err.println("akin: " + jar + " is left out: " + e.getMessage());
      }
    }
    // One resolution of all is much quicker than one for each.
    felix.adapt(FrameworkWiring.class).resolveBundles(bundles);
    for (Bundle bundle : bundles) {
      try {
        bundle.start(Bundle.START_TRANSIENT);
      } catch (BundleException e) {
        System.err.println("akin: " + bundle.getLocation() + " is left out: " + e.getMessage());
      }
    }
  }

  /**
   * Returns the best-ranked service of a type.
   *
   * @throws AkinException if there is none
   */
  public <T> T service(Class<T> type) {
    BundleContext context = felix.getBundleContext();
    var reference = context.getServiceReference(type);
    T service = reference == null ? null : context.getService(reference);
    if (service == null) {
      throw new AkinException("no bundle provides " + type.getName());
    }
    return service;
  }

  /** Returns the framework, to find other services or install more bundles. */
  public BundleContext context() {
    return felix.getBundleContext();
  }

  @Override
  public void close() throws IOException {
    try (cache) {
      felix.stop();
      felix.waitForStop(0);
    } catch (BundleException e) {
      throw new IOException("Felix did not stop", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
