package org.akin.compare.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Matrix3dc;
import org.joml.Vector3dc;

/**
 * A region that any mesh of a part has in the same place, such as a flat face or the wall of a
 * hole.
 *
 * @param centroid its centre, seen from the centroid of the whole surface
 * @param area its area
 * @param triangle its largest triangle
 */
record Landmark(Vector3dc centroid, double area, int triangle) {
  private static final int MOST = 500;

  /**
   * Lists some regions, the largest first. Of too many, the largest and the smallest are kept,
   * since it is often a small feature that breaks a symmetry.
   */
  static List<Landmark> of(Regions regions, IntPredicate wanted, Matrix3dc intoFrame) {
    List<Integer> order =
        new ArrayList<>(IntStream.range(0, regions.count()).filter(wanted).boxed().toList());
    order.sort(Comparator.comparingDouble(region -> -regions.area(region)));
    if (order.size() > MOST) {
      order.subList(MOST / 2, order.size() - MOST / 2).clear();
    }
    return order.stream()
        .map(
            region ->
                new Landmark(
                    regions.centroid(region).mul(intoFrame),
                    regions.area(region),
                    regions.largestTriangle(region)))
        .toList();
  }
}
