package org.akin.api.picture;

import java.util.Optional;
import org.akin.api.Mesh;
import org.akin.api.stage.Camera;

/**
 * What a picture shows.
 *
 * @param mesh the triangles, at any position and size
 * @param camera the direction to look from
 * @param colouring the mesh's colours
 * @param frame what to show of the camera's plane; without one, the mesh is fitted to the picture
 */
public record Scene(Mesh mesh, Camera camera, Colouring colouring, Optional<Frame> frame) {
  /** Looks from the front, the right and above, with z up. */
  public static final Camera CORNER =
      Camera.looking(new double[] {0.8, -1, 0.75}, new double[] {0, 0, 1});

  /**
   * A place in the camera's frame, in the mesh's units, for panning, zooming and equal scales.
   *
   * @param x the point in the middle of the picture, to the right
   * @param y the point in the middle of the picture, upward
   * @param radius the distance from there to the picture's nearest side
   */
  public record Frame(double x, double y, double radius) {}

  /** Returns the mesh in {@link Colouring#STEEL}, seen from the {@link #CORNER} and fitted. */
  public static Scene of(Mesh mesh) {
    return new Scene(mesh, CORNER, Colouring.STEEL, Optional.empty());
  }

  /** Returns the scene from another direction. */
  public Scene from(Camera other) {
    return new Scene(mesh, other, colouring, frame);
  }

  /** Returns the scene in other colours. */
  public Scene coloured(Colouring other) {
    return new Scene(mesh, camera, other, frame);
  }

  /** Returns the scene in a fixed frame. */
  public Scene framed(Frame fixed) {
    return new Scene(mesh, camera, colouring, Optional.of(fixed));
  }
}
