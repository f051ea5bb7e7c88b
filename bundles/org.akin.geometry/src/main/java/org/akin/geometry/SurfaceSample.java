package org.akin.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.akin.api.Mesh;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A point on a mesh.
 *
 * @param point where it is
 * @param normal the unit normal of its triangle
 * @param triangle the number of its triangle
 */
public record SurfaceSample(Vector3dc point, Vector3dc normal, int triangle) {
  /**
   * Spreads points evenly by area: the triangles are laid end to end, and one random point is taken
   * from each of {@code count} equal stretches. The points come shuffled, so that any first few are
   * a fair sample too. They are the same on every run, and none if the mesh has no area.
   */
  public static List<SurfaceSample> spread(Mesh mesh, int count) {
    var triangle = new Triangle(mesh);
    var ends = new double[mesh.triangleCount()];
    double area = 0;
    for (int t = 0; t < ends.length; t++) {
      area += triangle.at(t).area();
      ends[t] = area;
    }
    var random = new Random(count);
    List<SurfaceSample> samples = new ArrayList<>(count);
    int t = 0;
    for (int i = 0; i < count && area > 0; i++) {
      double place = area * (i + random.nextDouble()) / count;
      while (ends[t] <= place && ends[t] < area) {
        t++;
      }
      double fromFirst = Math.sqrt(random.nextDouble());
      double third = fromFirst * random.nextDouble();
      Vector3d point = triangle.at(t).point(fromFirst - third, third, new Vector3d());
      samples.add(new SurfaceSample(point, triangle.normal(new Vector3d()), t));
    }
    Collections.shuffle(samples, random);
    return samples;
  }
}
