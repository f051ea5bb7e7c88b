package org.akin.rendering.internal;

import java.util.ArrayList;
import java.util.List;
import org.akin.api.Transform;
import org.akin.api.stage.Camera;

/**
 * A camera with the one opposite, if that is wanted too. Both see the same pixels, so one pass over
 * the triangles serves the two.
 *
 * @param front the index of the camera that is drawn
 * @param back the index of the opposite camera, or -1
 * @param right where the front camera's x points in the back camera's image
 * @param up where its y points
 */
record CameraPair(int front, int back, Step right, Step up) {
  /** A move by one pixel. */
  record Step(int x, int y) {
    int inArray(int size) {
      return x + y * size;
    }
  }

  /** Pairs as many of the cameras as possible. */
  static List<CameraPair> of(List<Camera> cameras) {
    List<CameraPair> pairs = new ArrayList<>();
    var taken = new boolean[cameras.size()];
    for (int front = 0; front < taken.length; front++) {
      if (taken[front]) {
        continue;
      }
      var pair = new CameraPair(front, -1, new Step(1, 0), new Step(0, 1));
      Transform f = cameras.get(front).view();
      for (int back = front + 1; back < taken.length && pair.back < 0; back++) {
        Transform b = cameras.get(back).view();
        if (!taken[back]
            && b.z(f.zx(), f.zy(), f.zz()) < -1 + 1e-12
            && Math.abs(b.x(f.xx(), f.xy(), f.xz()) * b.y(f.xx(), f.xy(), f.xz())) < 1e-6) {
          taken[back] = true;
          pair =
              new CameraPair(
                  front, back, step(b, f.xx(), f.xy(), f.xz()), step(b, f.yx(), f.yy(), f.yz()));
        }
      }
      pairs.add(pair);
    }
    return pairs;
  }

  private static Step step(Transform view, double x, double y, double z) {
    return new Step((int) Math.round(view.x(x, y, z)), (int) Math.round(view.y(x, y, z)));
  }

  /** Returns where the front camera's pixel 0 lies in the back camera's image. */
  int backOrigin(int size) {
    return (size - 1) * (Math.max(-right.inArray(size), 0) + Math.max(-up.inArray(size), 0));
  }
}
