package org.akin.io.mesh.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.geometry.Polygons;
import org.akin.geometry.Weld;
import org.akin.io.Limit;

/**
 * Gathers vertices and polygons in any order, and makes a welded triangle mesh of them. It grows
 * with what it is given, never with what a header promises.
 */
final class PolygonMesh {
  private final IntList corners = new IntList();
  private final IntList faceEnds = new IntList();
  private final Map<Integer, String> namesByFace = new HashMap<>();
  private float[] positions = new float[3 * 64];
  private int vertexCount;
  private int faceStart;
  private int triangleCount;

  void vertex(double x, double y, double z) {
    if (3 * vertexCount == positions.length) {
      positions = Arrays.copyOf(positions, 3 * (vertexCount + vertexCount / 2));
    }
    positions[3 * vertexCount] = (float) x;
    positions[3 * vertexCount + 1] = (float) y;
    positions[3 * vertexCount + 2] = (float) z;
    vertexCount = Limit.VERTICES.check(vertexCount + 1L);
  }

  int vertexCount() {
    return vertexCount;
  }

  /** Adds a corner to the current polygon; vertices count from 0. */
  void corner(long vertex) {
    Limit.FACE_CORNERS.check(corners.size() - faceStart + 1L);
    corners.add(Math.clamp(vertex, Integer.MIN_VALUE, Integer.MAX_VALUE));
  }

  /** Ends the current polygon. One of fewer than three corners gives no triangle. */
  void endFace() {
    int count = corners.size() - faceStart;
    if (count > 0) {
      triangleCount = Limit.TRIANGLES.check((long) triangleCount + Math.max(0, count - 2));
      faceStart = corners.size();
      faceEnds.add(faceStart);
    }
  }

  /** Adds a whole polygon. */
  void face(int... vertices) {
    for (int vertex : vertices) {
      corner(vertex);
    }
    endFace();
  }

  /** Names the polygons from here on. */
  void name(String name) {
    namesByFace.put(faceEnds.size(), name);
  }

  Surface triangulate(Cancellation cancellation) {
    int[] ring = corners.toArray();
    for (int vertex : ring) {
      if (vertex < 0 || vertex >= vertexCount) {
        throw outOfRange(vertexCount);
      }
    }
    Mesh points = checked(() -> new Mesh(Arrays.copyOf(positions, 3 * vertexCount), new int[0]));
    var triangles = new IntList(3 * triangleCount);
    NavigableMap<Integer, String> names = new TreeMap<>();
    int from = 0;
    for (int face = 0; face < faceEnds.size(); face++) {
      String name = namesByFace.get(face);
      if (name != null) {
        names.put(triangles.size() / 3, name);
      }
      int to = faceEnds.get(face);
      if (to - from == 3) {
        triangles.addAll(ring, from, to);
      } else if (to - from > 3) {
        cancellation.check();
        int[] cut = Polygons.triangulate(points.positions(), Arrays.copyOfRange(ring, from, to));
        triangles.addAll(cut, 0, cut.length);
      }
      from = to;
    }
    return new Surface(
        Weld.of(new Mesh(points.positions(), triangles.toArray())), names, List.of());
  }

  static AkinException outOfRange(int vertices) {
    return new AkinException(
        "a face has a vertex index out of range: there are " + vertices + " vertices");
  }

  /** Makes a mesh of a file's numbers, so that one which is not finite is the file's fault. */
  static Mesh checked(Supplier<Mesh> mesh) {
    try {
      return mesh.get();
    } catch (IllegalArgumentException e) {
      throw new AkinException(String.valueOf(e.getMessage()), e);
    }
  }
}
