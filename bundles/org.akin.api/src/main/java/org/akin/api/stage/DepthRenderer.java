package org.akin.api.stage;

import java.util.List;
import java.util.function.ObjIntConsumer;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;

/**
 * Renders depth views. Each service carries its {@link #id} as the property {@code renderer}; a
 * reference with the target {@link #DEFAULT} gets the one that needs no GL.
 */
public interface DepthRenderer {
  /** The service filter of the default renderer. */
  String DEFAULT = "(renderer=cpu)";

  /** Returns the name that users type. */
  String id();

  /**
   * Renders both sides of every triangle from each camera.
   *
   * @param mesh a mesh inside the unit ball
   * @param size the width and height in pixels, a multiple of 16
   * @param sink gets each view with its camera's index, in any order, one call at a time; the
   *     view's pixels are valid only during the call
   */
  void render(
      Mesh mesh,
      List<Camera> cameras,
      int size,
      Cancellation cancellation,
      ObjIntConsumer<DepthView> sink);
}
