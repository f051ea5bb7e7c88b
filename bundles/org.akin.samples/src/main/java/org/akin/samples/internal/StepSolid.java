package org.akin.samples.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes one exact solid, turned or cut from plate, into a {@link StepFile}. */
final class StepSolid {
  private final StepFile file;
  private final List<String> faces = new ArrayList<>();
  private final Map<Corner, String> vertices = new HashMap<>();
  private final Map<List<Corner>, String> lines = new HashMap<>();

  /** A round hole through a plate. */
  record Hole(double x, double y, double diameter) {}

  private record Corner(double x, double y, double z) {}

  private StepSolid(StepFile file) {
    this.file = file;
  }

  /**
   * Adds the solid that a polygon sweeps about the z axis.
   *
   * @param profile diameter and height of each corner, counter-clockwise with the axis on the left
   */
  static String turned(StepFile file, double... profile) {
    var solid = new StepSolid(file);
    int count = profile.length / 2;
    List<String> circles = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      circles.add(
          profile[2 * i] == 0 ? "" : solid.circle(0, 0, profile[2 * i + 1], profile[2 * i]));
    }
    for (int i = 0; i < count; i++) {
      int next = (i + 1) % count;
      double growth = (profile[2 * next] - profile[2 * i]) / 2;
      double rise = profile[2 * next + 1] - profile[2 * i + 1];
      List<String> bounds = new ArrayList<>();
      for (int end : new int[] {i, next}) {
        if (profile[2 * end] > 0) {
          bounds.add(solid.bound(List.of(solid.use(circles.get(end), end == i))));
        }
      }
      if (!bounds.isEmpty()) {
        String surface = solid.swept(profile[2 * i] / 2, profile[2 * i + 1], growth, rise);
        solid.face(surface, rise == 0 ? growth < 0 : rise > 0, bounds);
      }
    }
    return solid.close();
  }

  private String swept(double radius, double z, double growth, double rise) {
    if (rise == 0) {
      return file.add("PLANE('',%s)", file.frame(0, 0, z, 1));
    }
    if (growth == 0) {
      return file.add("CYLINDRICAL_SURFACE('',%s,%s)", file.frame(0, 0, z, 1), radius);
    }
    return file.add(
        "CONICAL_SURFACE('',%s,%s,%s)",
        file.frame(0, 0, z, Math.signum(growth / rise)),
        radius,
        StrictMath.atan(Math.abs(growth / rise)));
  }

  /** Adds a rectangular plate about the z axis, whose top is at height 0. */
  static String plate(
      StepFile file, double length, double width, double thickness, List<Hole> holes) {
    var solid = new StepSolid(file);
    List<Corner> top = rectangle(length / 2, width / 2, 0);
    List<Corner> bottom = rectangle(length / 2, width / 2, -thickness);
    for (int i = 0; i < 4; i++) {
      Corner a = bottom.get(i);
      Corner b = bottom.get((i + 1) % 4);
      String frame =
          file.add(
              "AXIS2_PLACEMENT_3D('',%s,%s,%s)",
              file.point(a.x, a.y, a.z),
              file.direction(Math.signum(b.y - a.y), Math.signum(a.x - b.x), 0),
              file.direction(0, 0, 1));
      String outline = solid.polygon(List.of(a, b, top.get((i + 1) % 4), top.get(i)));
      solid.face(file.add("PLANE('',%s)", frame), true, List.of(outline));
    }
    List<String> above = new ArrayList<>(List.of(solid.polygon(top)));
    List<String> below = new ArrayList<>(List.of(solid.polygon(bottom.reversed())));
    for (Hole hole : holes) {
      String upper = solid.circle(hole.x, hole.y, 0, hole.diameter);
      String lower = solid.circle(hole.x, hole.y, -thickness, hole.diameter);
      above.add(solid.bound(List.of(solid.use(upper, false))));
      below.add(solid.bound(List.of(solid.use(lower, true))));
      String frame = file.frame(hole.x, hole.y, 0, 1);
      solid.face(
          file.add("CYLINDRICAL_SURFACE('',%s,%s)", frame, hole.diameter / 2),
          false,
          List.of(
              solid.bound(List.of(solid.use(upper, true))),
              solid.bound(List.of(solid.use(lower, false)))));
    }
    solid.face(solid.swept(0, 0, 0, 0), true, above);
    solid.face(solid.swept(0, -thickness, 0, 0), false, below);
    return solid.close();
  }

  private static List<Corner> rectangle(double x, double y, double z) {
    return List.of(
        new Corner(-x, -y, z), new Corner(x, -y, z), new Corner(x, y, z), new Corner(-x, y, z));
  }

  private String vertex(Corner corner) {
    return vertices.computeIfAbsent(
        corner, _ -> file.add("VERTEX_POINT('',%s)", file.point(corner.x, corner.y, corner.z)));
  }

  private String circle(double x, double y, double z, double diameter) {
    String vertex = vertex(new Corner(x + diameter / 2, y, z));
    String curve = file.add("CIRCLE('',%s,%s)", file.frame(x, y, z, 1), diameter / 2);
    return file.add("EDGE_CURVE('',%s,%s,%s,.T.)", vertex, vertex, curve);
  }

  private String line(Corner a, Corner b) {
    String step = file.add("VECTOR('',%s,1.)", file.direction(b.x - a.x, b.y - a.y, b.z - a.z));
    String curve = file.add("LINE('',%s,%s)", file.point(a.x, a.y, a.z), step);
    return file.add("EDGE_CURVE('',%s,%s,%s,.T.)", vertex(a), vertex(b), curve);
  }

  private String polygon(List<Corner> corners) {
    List<String> uses = new ArrayList<>();
    for (int i = 0; i < corners.size(); i++) {
      Corner a = corners.get(i);
      Corner b = corners.get((i + 1) % corners.size());
      String opposite = lines.get(List.of(b, a));
      uses.add(
          opposite == null
              ? use(lines.computeIfAbsent(List.of(a, b), _ -> line(a, b)), true)
              : use(opposite, false));
    }
    return bound(uses);
  }

  private String use(String edge, boolean forward) {
    return file.add("ORIENTED_EDGE('',*,*,%s,%s)", edge, forward);
  }

  private String bound(List<String> uses) {
    return file.add("FACE_BOUND('',%s,.T.)", file.add("EDGE_LOOP('',%s)", uses));
  }

  private void face(String surface, boolean sameSense, List<String> bounds) {
    faces.add(file.add("ADVANCED_FACE('',%s,%s,%s)", bounds, surface, sameSense));
  }

  private String close() {
    return file.add("MANIFOLD_SOLID_BREP('',%s)", file.add("CLOSED_SHELL('',%s)", faces));
  }
}
