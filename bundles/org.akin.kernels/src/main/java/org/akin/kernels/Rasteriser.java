package org.akin.kernels;

import org.akin.kernels.internal.ScalarRasteriser;
import org.akin.kernels.internal.VectorRasteriser;
import org.akin.kernels.internal.VectorSupport;

/**
 * Draws the nearest and the farthest depth of triangles for several cameras at once.
 *
 * <p>Vertices snap to a grid finer than the pixels, and a pixel is drawn when its centre lies in or
 * on a triangle. That test is in integers, so neighbours leave no gaps.
 */
public interface Rasteriser {
  /** The fastest form on this machine. */
  Rasteriser BEST = VectorSupport.AVAILABLE ? VectorRasteriser.create() : new ScalarRasteriser();

  /** Adding this to a small float rounds it, and leaves the integer in the low bits of the sum. */
  float ROUNDER = 0x1.8p23f;

  /**
   * Draws a mesh that lies in the unit ball, and sets {@link DepthTiles#touched}.
   *
   * @param projections entry {@code k * DepthTiles.CAMERAS + c} is number k of camera c's 3x3
   *     matrix, row by row; it maps a point to subpixels from the image's centre, and to its depth
   *     less a half
   * @param cameras how many cameras are in use; the others' numbers are zero
   */
  void draw(float[] positions, int[] indices, float[] projections, int cameras, DepthTiles tiles);
}
