package org.akin.compare.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.akin.geometry.Triangle;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;

/**
 * Finds the pose between two copies of one mesh, whatever their symmetry and the order of their
 * triangles, by putting the rarest triangle of one on its twins in the other.
 */
final class Copies {
  private static final int MOST_POSES = 64;
  private static final int MOST_TWINS = 1000;

  private final Surface source;
  private final Surface target;
  private final double scale;
  private final double noise;
  private final List<Integer> twins = new ArrayList<>();
  private int rarest;

  Copies(Surface source, Surface target, double scale) {
    this.source = source;
    this.target = target;
    this.scale = scale;
    noise = 4 * Math.max(scale * source.moments().rounding(), target.moments().rounding());
    if (source.mesh().triangleCount() == target.mesh().triangleCount()) {
      double[] own = keys(source, scale);
      rarest = rarest(own);
      double[] others = keys(target, 1);
      for (int t = 0; t < others.length && twins.size() < MOST_TWINS; t++) {
        if (Math.abs(others[t] - own[rarest]) <= noise) {
          twins.add(t);
        }
      }
    }
  }

  /** Returns, for each triangle, a length that no rotation about the centroid changes. */
  private static double[] keys(Surface surface, double scale) {
    var triangle = new Triangle(surface.mesh());
    var centre = new Vector3d();
    var keys = new double[surface.mesh().triangleCount()];
    Arrays.setAll(keys, t -> scale * (triangle.at(t).centre(centre).length() + triangle.length()));
    return keys;
  }

  private int rarest(double[] keys) {
    double[] sorted = keys.clone();
    Arrays.sort(sorted);
    double key = sorted[0];
    int fewest = Integer.MAX_VALUE;
    int start = 0;
    for (int end = 1; end <= sorted.length; end++) {
      if (end == sorted.length || sorted[end] - sorted[end - 1] > noise) {
        key = end - start <= fewest ? sorted[start] : key;
        fewest = Math.min(fewest, end - start);
        start = end;
      }
    }
    int triangle = 0;
    while (keys[triangle] != key) {
      triangle++;
    }
    return triangle;
  }

  /** Returns the rotations, or reflections, that put all three corners on a twin's. */
  List<Matrix3dc> poses(boolean reflecting) {
    List<Matrix3dc> poses = new ArrayList<>();
    Triangle own = new Triangle(source.mesh()).at(rarest);
    var twin = new Triangle(target.mesh());
    for (int i = 0; i < 3 * twins.size() && poses.size() < MOST_POSES; i++) {
      twin.at(twins.get(i / 3));
      Matrix3d from = FaceFrame.along(own.centre(new Vector3d()), own.corner(0));
      Matrix3d to = FaceFrame.along(twin.centre(new Vector3d()), twin.corner(i % 3));
      Matrix3d pose = FaceFrame.between(from, to, reflecting);
      if (lands(own.corner(1), pose, twin) && lands(own.corner(2), pose, twin)) {
        poses.add(pose);
      }
    }
    return poses;
  }

  private boolean lands(Vector3d corner, Matrix3dc pose, Triangle twin) {
    Vector3d moved = corner.mul(pose, new Vector3d()).mul(scale);
    double nearest =
        Math.min(
            moved.distance(twin.corner(0)),
            Math.min(moved.distance(twin.corner(1)), moved.distance(twin.corner(2))));
    return nearest <= 4 * noise;
  }
}
