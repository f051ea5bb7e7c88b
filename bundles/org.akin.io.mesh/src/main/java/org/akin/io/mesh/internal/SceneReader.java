package org.akin.io.mesh.internal;

import org.akin.api.io.ModelReader;

/** A reader of a format that places meshes in a scene, and fixes their unit. */
abstract class SceneReader implements ModelReader {
  @Override
  public int version() {
    return 1;
  }

  @Override
  public boolean hasUnits() {
    return true;
  }
}
