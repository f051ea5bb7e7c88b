package org.akin.headless;

import java.util.concurrent.CompletableFuture;

/**
 * Loads the Vector API into a running JVM. The flag {@code --add-modules} would do it too, but it
 * prints a warning on every command and turns off the JVM's cached module graph.
 */
final class VectorModule {
  static final String NAME = "jdk.incubator.vector";

  private static final String LOADER_PACKAGE = "jdk.internal.module";

  private VectorModule() {}

  /** Returns whether the module is there, or will be after {@link #load}. */
  static boolean isAvailable() {
    return isLoaded() || mayLoad();
  }

  private static boolean isLoaded() {
    return ModuleLayer.boot().findModule(NAME).isPresent();
  }

  private static boolean mayLoad() {
    return Object.class.getModule().isExported(LOADER_PACKAGE, VectorModule.class.getModule())
        && !"false".equals(System.getProperty("akin.vectors"));
  }

  /**
   * Starts to load the module, if the JVM was told to allow that. Where the runtime lacks it, the
   * kernels find its classes missing and run without.
   */
  static CompletableFuture<Void> load() {
    return CompletableFuture.runAsync(VectorModule::loadNow).exceptionally(_ -> null);
  }

  private static void loadNow() {
    if (isLoaded() || !mayLoad()) {
      return;
    }
    try {
      Class.forName(LOADER_PACKAGE + ".Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
