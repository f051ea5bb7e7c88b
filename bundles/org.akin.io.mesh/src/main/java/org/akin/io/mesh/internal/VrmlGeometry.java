package org.akin.io.mesh.internal;

import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.geometry.Primitives;

/** Turns the geometry nodes of VRML into triangles. Lines, points and text give none. */
final class VrmlGeometry {
  /** The facets of a circle; a sphere's area and volume then fall short by less than 0.2%. */
  private static final int SEGMENTS = 96;

  private VrmlGeometry() {}

  static Mesh mesh(VrmlNode node, Cancellation cancellation) {
    var polygons = new PolygonMesh();
    switch (node.type()) {
      case "Box" -> {
        double[] size = node.vector("size", 2, 2, 2);
        Mesh box = Primitives.box(size[0], size[1], size[2]);
        return box.transformed(box.box().centring());
      }
      case "Sphere" -> {
        return Primitives.sphere(node.number("radius", 1), SEGMENTS);
      }
      case "Cylinder" -> round(node, node.number("radius", 1), node.number("radius", 1), polygons);
      case "Cone" -> round(node, node.number("bottomRadius", 1), 0, polygons);
      case "IndexedFaceSet" -> faces(node, polygons);
      case "ElevationGrid" -> grid(node, polygons);
      case "Extrusion" -> new VrmlExtrusion(node).addTo(polygons);
      default -> {}
    }
    Mesh mesh = polygons.triangulate(cancellation).mesh();
    return node.isOn("ccw") ? mesh : insideOut(mesh);
  }

  private static void faces(VrmlNode node, PolygonMesh polygons) {
    if (node.nodes("coord").isEmpty()) {
      return;
    }
    double[] points = node.nodes("coord").getFirst().vectors("point", 3);
    // Many face sets may share one long list of points, so only the corners in use are copied.
    for (double index : node.vectors("coordIndex", 1)) {
      if (index == -1) {
        polygons.endFace();
      } else if (index >= 0 && 3 * index < points.length) {
        int at = 3 * (int) index;
        polygons.corner(polygons.vertexCount());
        polygons.vertex(points[at], points[at + 1], points[at + 2]);
      } else {
        throw PolygonMesh.outOfRange(points.length / 3);
      }
    }
    polygons.endFace();
  }

  /** Adds a cylinder or a cone along y, with those of its three surfaces that are switched on. */
  private static void round(VrmlNode node, double bottom, double top, PolygonMesh polygons) {
    double half = node.number("height", 2) / 2;
    for (int i = 0; i < 2 * SEGMENTS; i++) {
      double radius = i < SEGMENTS ? bottom : top;
      double angle = Math.TAU * (i % SEGMENTS) / SEGMENTS;
      polygons.vertex(
          radius * Math.sin(angle), i < SEGMENTS ? -half : half, radius * Math.cos(angle));
    }
    for (int i = 0; node.isOn("side") && i < SEGMENTS; i++) {
      int next = (i + 1) % SEGMENTS;
      polygons.face(i, next, SEGMENTS + next);
      if (top != 0) {
        polygons.face(i, SEGMENTS + next, SEGMENTS + i);
      }
    }
    if (node.isOn("bottom")) {
      polygons.face(IntStream.range(0, SEGMENTS).map(i -> SEGMENTS - 1 - i).toArray());
    }
    if (node.isOn("top") && top != 0) {
      polygons.face(IntStream.range(SEGMENTS, 2 * SEGMENTS).toArray());
    }
  }

  private static void grid(VrmlNode node, PolygonMesh polygons) {
    int columns = (int) node.number("xDimension", 0);
    int rows = (int) node.number("zDimension", 0);
    double[] heights = node.vectors("height", 1);
    if (columns < 0 || rows < 0 || (long) columns * rows > heights.length) {
      throw new AkinException("an ElevationGrid has too few heights for its dimensions");
    }
    double stepX = node.number("xSpacing", 1);
    double stepZ = node.number("zSpacing", 1);
    for (int at = 0; at < columns * rows; at++) {
      int column = at % columns;
      int row = at / columns;
      polygons.vertex(column * stepX, heights[at], row * stepZ);
      if (column > 0 && row > 0) {
        polygons.face(at - columns - 1, at - 1, at, at - columns);
      }
    }
  }

  /** A reflection reverses the winding; the vertices are kept as they were. */
  private static Mesh insideOut(Mesh mesh) {
    return new Mesh(mesh.positions(), mesh.transformed(Transform.scaling(-1)).indices());
  }
}
