package org.akin.ui.app.internal;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.ILog;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;

/**
 * Installs the jars that were put into the product's {@code plugins} folder or into the folders of
 * {@code AKIN_PLUGINS}, as the command line does. Eclipse itself knows only what p2 installed, and
 * takes everything else out again at the next start.
 */
final class PluginFolders {
  private static final ILog LOG = ILog.of(PluginFolders.class);

  private PluginFolders() {}

  static void install() {
    BundleContext context = FrameworkUtil.getBundle(PluginFolders.class).getBundleContext();
    Set<String> known =
        Stream.of(context.getBundles())
            .flatMap(bundle -> FileLocator.getBundleFileLocation(bundle).stream())
            .map(File::getAbsolutePath)
            .collect(Collectors.toSet());
    Stream<File> own =
        FileLocator.getBundleFileLocation(context.getBundle()).map(File::getParentFile).stream();
    Stream<File> named =
        Stream.of(System.getenv().getOrDefault("AKIN_PLUGINS", "").split(File.pathSeparator, -1))
            .filter(name -> !name.isEmpty())
            .map(File::new);
    List<Bundle> installed =
        Stream.concat(own, named)
            .flatMap(PluginFolders::jarsIn)
            .filter(jar -> !known.contains(jar.getAbsolutePath()))
            .flatMap(jar -> install(context, jar).stream())
            .toList();
    installed.forEach(PluginFolders::start);
  }

  private static Stream<File> jarsIn(File folder) {
    return Stream.ofNullable(folder.listFiles((_, name) -> name.endsWith(".jar")))
        .flatMap(Stream::of)
        .sorted();
  }

  private static Optional<Bundle> install(BundleContext context, File jar) {
    try {
      return Optional.of(context.installBundle(jar.toURI().toString()));
    } catch (BundleException e) {
      LOG.error(jar + " is left out.", e);
      return Optional.empty();
    }
  }

  private static void start(Bundle bundle) {
    try {
      bundle.start(Bundle.START_TRANSIENT);
    } catch (BundleException e) {
      LOG.error(bundle.getLocation() + " is left out.", e);
    }
  }
}
