package org.akin.compare.internal;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A convex piece of a triangle. */
record Polygon(List<Vector3dc> corners) {
  /** The two sides of a cut. */
  record Cut(Polygon behind, Polygon ahead) {}

  /** Returns the mean of the corners. */
  Vector3d centre() {
    var sum = new Vector3d();
    for (Vector3dc corner : corners) {
      sum.add(corner);
    }
    return sum.div(corners.size());
  }

  /** Returns the corner that is farthest from a point. */
  Vector3dc farthestFrom(Vector3dc point) {
    Vector3dc farthest = corners.getFirst();
    for (Vector3dc corner : corners) {
      farthest =
          corner.distanceSquared(point) > farthest.distanceSquared(point) ? corner : farthest;
    }
    return farthest;
  }

  double area() {
    var sum = new Vector3d();
    Vector3dc first = corners.getFirst();
    for (int i = 2; i < corners.size(); i++) {
      Vector3d side = corners.get(i - 1).sub(first, new Vector3d());
      sum.add(side.cross(corners.get(i).sub(first, new Vector3d())));
    }
    return sum.length() / 2;
  }

  /** Cuts the polygon across the middle of its length. */
  Cut halves() {
    Vector3dc end = farthestFrom(corners.getFirst());
    Vector3dc otherEnd = farthestFrom(end);
    Vector3d along = end.sub(otherEnd, new Vector3d());
    return cut(along, (along.dot(end) + along.dot(otherEnd)) / 2);
  }

  /**
   * Cuts along the plane where the dot product with a normal has a value; both sides must exist.
   */
  Cut cut(Vector3dc normal, double offset) {
    List<Vector3dc> behind = new ArrayList<>(corners.size() + 1);
    List<Vector3dc> ahead = new ArrayList<>(corners.size() + 1);
    Vector3dc last = corners.getLast();
    double lastHeight = normal.dot(last) - offset;
    for (Vector3dc corner : corners) {
      double height = normal.dot(corner) - offset;
      if ((height > 0) != (lastHeight > 0)) {
        Vector3d crossing = last.lerp(corner, lastHeight / (lastHeight - height), new Vector3d());
        behind.add(crossing);
        ahead.add(crossing);
      }
      (height > 0 ? ahead : behind).add(corner);
      last = corner;
      lastHeight = height;
    }
    return new Cut(new Polygon(behind), new Polygon(ahead));
  }
}
