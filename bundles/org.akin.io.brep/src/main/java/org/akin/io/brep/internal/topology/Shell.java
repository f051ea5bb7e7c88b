package org.akin.io.brep.internal.topology;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.akin.io.brep.internal.geometry.Line;
import org.akin.io.brep.internal.geometry.Vec;

/** Faces that are joined along their edges. */
public record Shell(List<Face> faces) {
  /** Returns about how far the edges of some shells reach from their centre, in any placement. */
  public static double radius(List<Shell> shells) {
    List<Vec> points = new ArrayList<>();
    for (Shell shell : shells) {
      for (Edge edge : shell.uses().keySet()) {
        points.add(edge.start().point());
        points.add(edge.end().point());
        if (!(edge.arc().curve() instanceof Line)) {
          points.add(edge.arc().point(0.25));
          points.add(edge.arc().point(0.5));
          points.add(edge.arc().point(0.75));
        }
      }
    }
    points.removeIf(point -> !Double.isFinite(point.length()));
    return Vec.radius(points);
  }

  /** Returns how often each edge is used, in the order of first use. */
  Map<Edge, Integer> uses() {
    Map<Edge, Integer> uses = new LinkedHashMap<>();
    for (Face face : faces) {
      face.coedges().forEach(coedge -> uses.merge(coedge.edge(), 1, Integer::sum));
    }
    return uses;
  }

  /** Returns the edges that have a face on one side only. */
  List<Edge> freeEdges() {
    return uses().entrySet().stream()
        .filter(e -> e.getValue() == 1)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns the same faces with each edge replaced by a chain of others, which may be empty. */
  Shell replacing(Map<Edge, List<Coedge>> replacements) {
    if (replacements.isEmpty()) {
      return this;
    }
    List<Face> changed = new ArrayList<>();
    for (Face face : faces) {
      List<Loop> loops = new ArrayList<>();
      for (Loop loop : face.loops()) {
        List<Coedge> coedges = new ArrayList<>();
        for (Coedge old : loop.coedges()) {
          List<Coedge> chain = replacements.get(old.edge());
          if (chain == null) {
            coedges.add(old);
          } else {
            coedges.addAll(old.forward() ? chain : new Loop(chain).reversed().coedges());
          }
        }
        if (!coedges.isEmpty()) {
          loops.add(new Loop(coedges));
        }
      }
      if (!loops.isEmpty() || face.loops().isEmpty()) {
        changed.add(new Face(face.label(), face.surface(), face.sameSense(), loops));
      }
    }
    return new Shell(changed);
  }

  /** Returns the groups of faces that are joined by edges. */
  List<Shell> components() {
    Map<Edge, List<Integer>> users = new HashMap<>();
    for (int i = 0; i < faces.size(); i++) {
      for (Coedge coedge : faces.get(i).coedges()) {
        users.computeIfAbsent(coedge.edge(), _ -> new ArrayList<>(2)).add(i);
      }
    }
    List<Shell> components = new ArrayList<>();
    var visited = new BitSet();
    for (int seed = 0; seed < faces.size(); seed = visited.nextClearBit(seed)) {
      List<Face> group = new ArrayList<>(List.of(faces.get(seed)));
      visited.set(seed);
      for (int i = 0; i < group.size(); i++) {
        for (Coedge coedge : group.get(i).coedges()) {
          for (int user :
              Objects.requireNonNullElse(users.remove(coedge.edge()), List.<Integer>of())) {
            if (!visited.get(user)) {
              visited.set(user);
              group.add(faces.get(user));
            }
          }
        }
      }
      components.add(new Shell(group));
    }
    return components;
  }
}
