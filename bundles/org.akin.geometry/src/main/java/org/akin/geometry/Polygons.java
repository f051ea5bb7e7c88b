package org.akin.geometry;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/**
 * Cuts flat or nearly flat polygons in space into triangles on their own corners.
 *
 * <p>A polygon is seen along the axis nearest to its normal (Newell's), from the side where it
 * winds counter-clockwise. A convex one becomes a fan; JTS clips the ears of the others.
 */
public final class Polygons {
  private final float[] positions;
  private final int axisU;
  private final int axisV;

  private Polygons(float[] positions, int[] outline) {
    this.positions = positions;
    Vector3d first = corner(outline[0], new Vector3d());
    var normal = new Vector3d();
    var previous = new Vector3d();
    var current = new Vector3d();
    for (int vertex : outline) {
      corner(vertex, current).sub(first);
      normal.add(previous.cross(current));
      previous.set(current);
    }
    int axis = normal.maxComponent();
    boolean forward = normal.get(axis) >= 0;
    axisU = (axis + (forward ? 1 : 2)) % 3;
    axisV = (axis + (forward ? 2 : 1)) % 3;
  }

  /**
   * Returns three vertex numbers for each triangle, wound as the outline is. An outline that
   * crosses itself has no inside, and becomes a fan.
   *
   * @param positions x, y and z of each vertex
   * @param outline the vertex numbers of at least three corners
   */
  public static int[] triangulate(float[] positions, int[] outline) {
    var view = new Polygons(positions, outline);
    if (view.fanFits(outline)) {
      return fan(outline);
    }
    try {
      return corners(new PolygonTriangulator(view.polygon(outline, List.of())).getTriangles());
    } catch (IllegalStateException _) {
      return fan(outline);
    }
  }

  /** Returns well-shaped triangles of a polygon whose holes touch neither it nor each other. */
  public static int[] triangulate(float[] positions, int[] outline, List<int[]> holes) {
    Polygon polygon = new Polygons(positions, outline).polygon(outline, holes);
    return corners(new ConstrainedDelaunayTriangulator(polygon).getTriangles());
  }

  private static int[] fan(int[] outline) {
    var triangles = new int[3 * (outline.length - 2)];
    for (int i = 0; i < outline.length - 2; i++) {
      triangles[3 * i] = outline[0];
      triangles[3 * i + 1] = outline[i + 1];
      triangles[3 * i + 2] = outline[i + 2];
    }
    return triangles;
  }

  /** The fan from the first corner covers the polygon if none of its triangles faces backward. */
  private boolean fanFits(int[] outline) {
    double u = u(outline[0]);
    double v = v(outline[0]);
    for (int i = 2; i < outline.length; i++) {
      if ((u(outline[i - 1]) - u) * (v(outline[i]) - v)
          < (v(outline[i - 1]) - v) * (u(outline[i]) - u)) {
        return false;
      }
    }
    return true;
  }

  private Polygon polygon(int[] outline, List<int[]> holes) {
    var factory = new GeometryFactory();
    return factory.createPolygon(
        ring(factory, outline),
        holes.stream().map(hole -> ring(factory, hole)).toArray(LinearRing[]::new));
  }

  /** JTS works in x and y, and carries the vertex number along as z. */
  private LinearRing ring(GeometryFactory factory, int[] vertices) {
    return factory.createLinearRing(
        IntStream.rangeClosed(0, vertices.length)
            .map(i -> vertices[i % vertices.length])
            .mapToObj(vertex -> new Coordinate(u(vertex), v(vertex), vertex))
            .toArray(Coordinate[]::new));
  }

  /** JTS winds its triangles clockwise. */
  private static int[] corners(List<Tri> triangles) {
    return triangles.stream()
        .flatMapToInt(tri -> IntStream.of(2, 1, 0).map(i -> (int) tri.getCoordinate(i).getZ()))
        .toArray();
  }

  private Vector3d corner(int vertex, Vector3d into) {
    return into.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  private double u(int vertex) {
    return positions[3 * vertex + axisU];
  }

  private double v(int vertex) {
    return positions[3 * vertex + axisV];
  }
}
