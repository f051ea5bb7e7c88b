package org.akin.headless;

/**
 * Loads the Vector API into a running JVM. The flag {@code --add-modules} would do it too, but it
 * prints a warning on every command and turns off the JVM's cached module graph.
 */
final class VectorModule {
  static final String NAME = "jdk.incubator.vector";

  private VectorModule() {}

  /** Returns whether the module is there, loading it if the JVM was told to allow that. */
  static boolean load() {
    if (ModuleLayer.boot().findModule(NAME).isPresent()) {
      return true;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
      return true;
    } catch (ReflectiveOperationException notAllowed) {
      return false;
    }
  }
}
