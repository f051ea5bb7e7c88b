package org.akin.kernels.internal;

import static org.akin.kernels.DepthTiles.CAMERAS;

import org.akin.kernels.DepthTiles;
import org.akin.kernels.Rasteriser;

/** {@link Rasteriser} in plain loops: one camera and one pixel at a time. */
public final class ScalarRasteriser implements Rasteriser {
  @Override
  public void draw(
      float[] positions, int[] indices, float[] projections, int cameras, DepthTiles tiles) {
    var places = new int[positions.length];
    int origin = origin(tiles);
    int[] touched = tiles.touched();
    for (int camera = 0; camera < cameras; camera++) {
      for (int i = 0; i < positions.length; i += 3) {
        places[i] =
            Float.floatToRawIntBits(dot(projections, camera, positions, i) + ROUNDER) + origin;
        places[i + 1] =
            Float.floatToRawIntBits(dot(projections, 3 * CAMERAS + camera, positions, i) + ROUNDER)
                + origin;
        places[i + 2] =
            Float.floatToRawIntBits(dot(projections, 6 * CAMERAS + camera, positions, i) + 0.5f);
      }
      touched[camera] = touched[2 * CAMERAS + camera] = tiles.size();
      touched[CAMERAS + camera] = touched[3 * CAMERAS + camera] = -1;
      for (int i = 0; i < indices.length; i += 3) {
        fill(places, 3 * indices[i], 3 * indices[i + 1], 3 * indices[i + 2], camera, tiles);
      }
    }
  }

  /** Returns what turns a rounded sum's bits into subpixels from the centre of pixel 0. */
  static int origin(DepthTiles tiles) {
    return ((tiles.size() - 1) << (tiles.subpixelBits() - 1)) - Float.floatToRawIntBits(ROUNDER);
  }

  private static float dot(float[] m, int row, float[] p, int i) {
    return m[row] * p[i] + m[row + CAMERAS] * p[i + 1] + m[row + 2 * CAMERAS] * p[i + 2];
  }

  private static void fill(int[] p, int a, int b, int c, int camera, DepthTiles tiles) {
    int bits = tiles.subpixelBits();
    int last = tiles.size() - 1;
    int x0 = Math.max(-(-Math.min(p[a], Math.min(p[b], p[c])) >> bits), 0);
    int x1 = Math.min(Math.max(p[a], Math.max(p[b], p[c])) >> bits, last);
    int y0 = Math.max(-(-Math.min(p[a + 1], Math.min(p[b + 1], p[c + 1])) >> bits), 0);
    int y1 = Math.min(Math.max(p[a + 1], Math.max(p[b + 1], p[c + 1])) >> bits, last);
    int signed = (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);
    if (((x1 - x0) | (y1 - y0)) < 0 || signed == 0) {
      return;
    }
    int[] touched = tiles.touched();
    touched[camera] = Math.min(touched[camera], x0);
    touched[CAMERAS + camera] = Math.max(touched[CAMERAS + camera], x1);
    touched[2 * CAMERAS + camera] = Math.min(touched[2 * CAMERAS + camera], y0);
    touched[3 * CAMERAS + camera] = Math.max(touched[3 * CAMERAS + camera], y1);
    int sign = Integer.signum(signed);
    int area = signed * sign;
    int ux = (p[c + 1] - p[a + 1]) * sign;
    int uy = (p[a] - p[c]) * sign;
    int vx = (p[a + 1] - p[b + 1]) * sign;
    int vy = (p[b] - p[a]) * sign;
    float z = Float.intBitsToFloat(p[a + 2]);
    float inverse = 1f / area;
    float zu = (Float.intBitsToFloat(p[b + 2]) - z) * inverse;
    float zv = (Float.intBitsToFloat(p[c + 2]) - z) * inverse;
    int[] depths = tiles.depths();
    for (int y = y0; y <= y1; y++) {
      int u = ux * ((x0 << bits) - p[a]) + uy * ((y << bits) - p[a + 1]);
      int v = vx * ((x0 << bits) - p[a]) + vy * ((y << bits) - p[a + 1]);
      int row = tiles.tile(camera, 0, y >> 2) + 4 * (y & 3);
      for (int x = x0; x <= x1; x++, u += ux << bits, v += vx << bits) {
        if ((u | v | (area - u - v)) >= 0) {
          float depth = (float) u * zu + (float) v * zv + z;
          int i = row + (x >> 2) * DepthTiles.TILE + (x & 3);
          depths[i] = Math.max(depths[i], Float.floatToRawIntBits(depth));
          depths[i + DepthTiles.BACK] =
              Math.max(depths[i + DepthTiles.BACK], Float.floatToRawIntBits(1 - depth));
        }
      }
    }
  }
}
