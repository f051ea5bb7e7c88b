package org.akin.io.mesh.internal;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.akin.api.Transform;
import org.akin.geometry.Transforms;
import org.akin.io.Limit;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A cross-section swept along a spine, as in section 6.18 of VRML 97. */
final class VrmlExtrusion {
  /** Directions at a smaller sine than this are taken to be in line. */
  private static final double IN_LINE = 1e-6;

  private final VrmlNode node;
  private final double[] section;
  private final Vector3d[] spine;
  private final boolean isLoop;

  VrmlExtrusion(VrmlNode node) {
    this.node = node;
    section = node.vectors("crossSection", 2, 1, 1, 1, -1, -1, -1, -1, 1, 1, 1);
    double[] points = node.vectors("spine", 3, 0, 0, 0, 0, 1, 0);
    spine = new Vector3d[points.length / 3];
    Arrays.setAll(spine, i -> new Vector3d(points[3 * i], points[3 * i + 1], points[3 * i + 2]));
    isLoop = spine.length > 2 && spine[0].equals(spine[spine.length - 1]);
  }

  void addTo(PolygonMesh polygons) {
    int corners = section.length / 2;
    Limit.TRIANGLES.check(2L * corners * spine.length);
    double[] scales = node.vectors("scale", 2, 1, 1);
    double[] turns = node.vectors("orientation", 4, 0, 0, 1, 0);
    Transform[] planes = planes();
    for (int i = 0; i < spine.length; i++) {
      int scale = Math.min(2 * i, scales.length - 2);
      Transform place =
          Transform.scaling(scales[scale], 1, scales[scale + 1])
              .then(VrmlNode.rotation(turns, Math.min(4 * i, turns.length - 4)))
              .then(planes[i]);
      for (int corner = 0; corner < corners; corner++) {
        double x = section[2 * corner];
        double z = section[2 * corner + 1];
        polygons.vertex(place.x(x, 0, z), place.y(x, 0, z), place.z(x, 0, z));
        int at = i * corners + corner;
        if (i > 0 && corner > 0) {
          polygons.face(at - corners - 1, at - corners, at, at - 1);
        }
      }
    }
    boolean isClosed = Arrays.equals(section, 0, 2, section, section.length - 2, section.length);
    int distinct = isClosed ? corners - 1 : corners;
    if (node.isOn("beginCap")) {
      polygons.face(IntStream.range(0, distinct).map(i -> distinct - 1 - i).toArray());
    }
    if (node.isOn("endCap")) {
      polygons.face(
          IntStream.range(0, distinct).map(i -> (spine.length - 1) * corners + i).toArray());
    }
  }

  /** Returns the frame of the cross-section at each point: y along the spine, z across its bend. */
  private Transform[] planes() {
    Vector3d y = firstDirection(this::tangent, new Vector3d(0, 1, 0));
    var straight = new Quaterniond().rotationTo(new Vector3d(0, 1, 0), y);
    Vector3d z = firstDirection(this::binormal, straight.transform(new Vector3d(0, 0, 1)));
    var planes = new Transform[spine.length];
    for (int i = 0; i < spine.length; i++) {
      y = tangent(i).isFinite() ? tangent(i) : y;
      Vector3d bend = binormal(i);
      if (bend.isFinite()) {
        z = bend.dot(z) < 0 ? bend.negate() : bend;
      }
      planes[i] = Transforms.of(new Matrix4x3d().set(y.cross(z, new Vector3d()), y, z, spine[i]));
    }
    return planes;
  }

  private Vector3d firstDirection(IntFunction<Vector3d> direction, Vector3d otherwise) {
    return IntStream.range(0, spine.length)
        .mapToObj(direction)
        .filter(Vector3d::isFinite)
        .findFirst()
        .orElse(otherwise);
  }

  /** Returns a unit vector, or one that is not finite where the spine stands still. */
  private Vector3d tangent(int i) {
    return neighbour(i + 1).sub(neighbour(i - 1), new Vector3d()).normalize();
  }

  /** Returns a unit vector, or one that is not finite where the spine does not bend. */
  private Vector3d binormal(int i) {
    Vector3d ahead = neighbour(i + 1).sub(spine[i], new Vector3d()).normalize();
    Vector3d across = ahead.cross(neighbour(i - 1).sub(spine[i], new Vector3d()).normalize());
    return across.length() < IN_LINE ? across.set(Double.NaN) : across.normalize();
  }

  private Vector3d neighbour(int i) {
    return spine[isLoop ? Math.floorMod(i, spine.length - 1) : Math.clamp(i, 0, spine.length - 1)];
  }
}
