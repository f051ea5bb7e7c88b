package org.akin.api.stage;

import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;

/** Turns any mesh into the {@link Surface} that {@link Geodesics} and {@link Spectra} work on. */
public interface Remesher {
  /** The number of vertices that the CM-BOF paper and the built-in descriptors work with. */
  int USUAL_VERTICES = 2000;

  /**
   * Welds a mesh, refines or simplifies it to evenly spaced vertices, and bridges its pieces.
   *
   * @param vertices about how many to keep, from 200 to 10,000
   * @throws AkinException if the mesh has no area, is a polygon soup, or has too many pieces
   */
  Surface remesh(Mesh mesh, int vertices, Cancellation cancellation);
}
