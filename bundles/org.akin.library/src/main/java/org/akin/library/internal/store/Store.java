package org.akin.library.internal.store;

import java.nio.file.Path;
import org.akin.api.io.ModelLoader;

/** The parts of one open library. */
public record Store(Database database, SideFiles sideFiles, Geometry geometry) {
  /** Opens the library at a real path. */
  public static Store open(Path file, ModelLoader loader) {
    var database = Database.open(file);
    var sideFiles = new SideFiles(file);
    return new Store(database, sideFiles, new Geometry(database, sideFiles, loader));
  }
}
