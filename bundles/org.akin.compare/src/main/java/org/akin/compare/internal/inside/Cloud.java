package org.akin.compare.internal.inside;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.akin.api.Mesh;
import org.akin.geometry.MassProperties;
import org.akin.geometry.SurfaceSample;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Points with normals that stand for a surface.
 *
 * @param samples the points; any first few are a fair sample too
 * @param area the area of the surface
 */
record Cloud(List<SurfaceSample> samples, double area) {
  /** A neighbour whose normal is further off than this cosine lies on another face. */
  private static final double SAME_FACE = 0.35;

  private static final int DENSE = 4000;
  private static final int NEIGHBOURS = 12;
  private static final int TRIAL = 100;

  /** A surface that shrinks to this share when smoothed needs more smoothing. */
  private static final double ROUGH = 0.96;

  static Cloud of(Mesh mesh, int count) {
    return new Cloud(SurfaceSample.spread(mesh, count), MassProperties.of(mesh).area());
  }

  /** Samples a mesh that may be noisy: normals are averaged, and roughness adds no area. */
  static Cloud smoothed(Mesh mesh, int count) {
    Cloud dense = of(mesh, DENSE);
    boolean rough = dense.averaged(TRIAL, NEIGHBOURS).area < ROUGH * dense.area;
    return dense.averaged(count, rough ? 4 * NEIGHBOURS : NEIGHBOURS);
  }

  /** Moves each normal twice to the mean of the neighbours that face its way. */
  private Cloud averaged(int count, int neighbours) {
    double radiusSquared = area * neighbours / (Math.PI * DENSE);
    List<SurfaceSample> smooth = new ArrayList<>();
    List<Vector3dc> near = new ArrayList<>();
    double flatness = 0;
    for (SurfaceSample sample : first(count)) {
      near.clear();
      for (SurfaceSample other : samples) {
        if (other.point().distanceSquared(sample.point()) <= radiusSquared) {
          near.add(other.normal());
        }
      }
      Vector3dc normal = meanFacing(meanFacing(sample.normal(), near), near);
      smooth.add(new SurfaceSample(sample.point(), normal, sample.triangle()));
      flatness += normal.dot(sample.normal()) / count;
    }
    return new Cloud(smooth, area * flatness);
  }

  private static Vector3dc meanFacing(Vector3dc direction, List<Vector3dc> normals) {
    var sum = new Vector3d();
    for (Vector3dc normal : normals) {
      if (normal.dot(direction) > SAME_FACE) {
        sum.add(normal);
      }
    }
    return sum.normalize();
  }

  List<SurfaceSample> first(int count) {
    return samples.subList(0, Math.min(count, samples.size()));
  }

  /** Returns the same surface with its inside out. */
  Cloud reversed() {
    return new Cloud(
        samples.stream()
            .map(s -> new SurfaceSample(s.point(), s.normal().negate(new Vector3d()), s.triangle()))
            .toList(),
        area);
  }

  /** Returns a number of points that lie far apart, by farthest-point sampling. */
  List<SurfaceSample> spaced(int count) {
    List<SurfaceSample> chosen = new ArrayList<>();
    var gaps = new double[samples.size()];
    Arrays.fill(gaps, Double.MAX_VALUE);
    int next = 0;
    while (chosen.size() < count) {
      SurfaceSample last = samples.get(next);
      chosen.add(last);
      for (int i = 0; i < gaps.length; i++) {
        SurfaceSample other = samples.get(i);
        // The two sides of a thin wall count as far apart.
        double turned = (1 - last.normal().dot(other.normal())) * area / count;
        gaps[i] = Math.min(gaps[i], last.point().distanceSquared(other.point()) + turned);
      }
      for (int i = 0; i < gaps.length; i++) {
        next = gaps[i] > gaps[next] ? i : next;
      }
    }
    return chosen;
  }

  /** Returns about the largest distance between two points. */
  double diameter() {
    Vector3dc end = farthest(samples.getFirst().point());
    return farthest(end).distance(end);
  }

  private Vector3dc farthest(Vector3dc from) {
    return samples.stream()
        .map(SurfaceSample::point)
        .max(Comparator.comparingDouble(from::distanceSquared))
        .orElseThrow();
  }
}
