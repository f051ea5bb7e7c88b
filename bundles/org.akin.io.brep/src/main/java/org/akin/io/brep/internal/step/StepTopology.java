package org.akin.io.brep.internal.step;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.io.brep.internal.assembly.Descent;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.Curve;
import org.akin.io.brep.internal.geometry.Isoline;
import org.akin.io.brep.internal.geometry.Plane;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Vec;
import org.akin.io.brep.internal.part21.Instance;
import org.akin.io.brep.internal.part21.Parameters;
import org.akin.io.brep.internal.topology.Body;
import org.akin.io.brep.internal.topology.Coedge;
import org.akin.io.brep.internal.topology.Edge;
import org.akin.io.brep.internal.topology.Face;
import org.akin.io.brep.internal.topology.Loop;
import org.akin.io.brep.internal.topology.Shell;
import org.akin.io.brep.internal.topology.Vertex;

/**
 * Reads the shells and faces of one item of a representation. A face that fails becomes a fault.
 */
final class StepTopology {
  private final Units units;
  private final Cancellation cancellation;
  private final StepGeometry geometry;
  private final Descent descent = new Descent("its topology is defined by itself");
  private final Map<Long, Vertex> vertices = new HashMap<>();
  private final Map<Long, Coedge> edges = new HashMap<>();
  private final Map<Ends, Edge> straightEdges = new HashMap<>();
  private final Map<Long, Face> faces = new HashMap<>();
  private final Map<Long, Shell> shells = new HashMap<>();
  private final List<String> faults = new ArrayList<>();

  private record Ends(Vertex start, Vertex end) {}

  StepTopology(Units units, Cancellation cancellation) {
    this.units = units;
    this.cancellation = cancellation;
    geometry = new StepGeometry(units);
  }

  /** Returns what could not be read so far. */
  List<String> faults() {
    return faults;
  }

  /** Reads a manifold solid, which may be faceted and may have voids. */
  Body solid(Instance solid) {
    Set<Instance> all = new LinkedHashSet<>();
    all.add(solid.declaredBy("MANIFOLD_SOLID_BREP", 1).instance(0));
    if (solid.has("BREP_WITH_VOIDS")) {
      all.addAll(solid.declaredBy("BREP_WITH_VOIDS", 2).instances(0));
    }
    return new Body(all.stream().map(this::shell).toList(), true, faults);
  }

  /** Reads a shell. Which way it faces does not matter: the tessellator sees to that. */
  Shell shell(Instance shell) {
    if (shell.has("ORIENTED_CLOSED_SHELL") || shell.has("ORIENTED_OPEN_SHELL")) {
      return descent.once(shells, shell.id(), () -> shell(shell.instance(2)));
    }
    return new Shell(faces(shell.declaredBy("CONNECTED_FACE_SET", 1).list(0), this::face));
  }

  /** Reads the faces and bounded surfaces in a list, and passes over its curves and points. */
  List<Face> looseFaces(Parameters items) {
    return faces(items, this::looseFace);
  }

  private List<Face> faces(Parameters list, BiFunction<Parameters, Integer, List<Face>> reader) {
    List<Face> read = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    for (int i = 0; i < list.size(); i++) {
      cancellation.check();
      long id = list.reference(i);
      try {
        read.addAll(seen.add(id) ? reader.apply(list, i) : List.of());
      } catch (AkinException e) {
        faults.add(Face.missing("#" + id, e));
      }
    }
    return read;
  }

  private List<Face> looseFace(Parameters list, int index) {
    Instance item = list.instance(index);
    String label = item.toString();
    if (item.has("ADVANCED_FACE") || item.has("FACE_SURFACE")) {
      return face(list, index);
    }
    if (item.has("CURVE_BOUNDED_SURFACE")) {
      Surface surface = geometry.surface(item, 1);
      List<Loop> loops = new ArrayList<>();
      if (item.flag(3)) {
        loops.add(Loop.around(surface, surface.range(0), surface.range(1)));
      }
      item.list(2).each(geometry::arcs).forEach(arcs -> loops.add(Loop.of(arcs)));
      return List.of(new Face(label, surface, true, loops));
    }
    if (item.has("RECTANGULAR_TRIMMED_SURFACE")) {
      Surface surface = geometry.surface(item, 1);
      Loop loop = Loop.around(surface, trimmed(item, surface, 0), trimmed(item, surface, 1));
      return List.of(new Face(label, surface, true, List.of(loop)));
    }
    if (item.has("B_SPLINE_SURFACE") || item.has("B_SPLINE_SURFACE_WITH_KNOTS")) {
      Surface surface = geometry.surface(list, index);
      Loop loop = Loop.around(surface, surface.range(0), surface.range(1));
      return List.of(new Face(label, surface, true, List.of(loop)));
    }
    return List.of();
  }

  private Range trimmed(Instance item, Surface surface, int axis) {
    double unit = geometry.parameterUnits(surface).get(axis);
    Arc arc =
        Arc.between(
            new Isoline(surface, axis, 0),
            unit * item.number(2 + 2 * axis),
            unit * item.number(3 + 2 * axis),
            item.flag(6 + axis));
    return Range.spanning(arc.from(), arc.to());
  }

  private List<Face> face(Parameters owner, int index) {
    return List.of(descent.once(faces, owner.reference(index), () -> read(owner.instance(index))));
  }

  private Face read(Instance face) {
    if (face.has("ORIENTED_FACE")) {
      Face element = face(face, 2).getFirst();
      return face.flag(3) ? element : element.reversed();
    }
    List<Loop> loops = new ArrayList<>();
    for (Instance bound : face.declaredBy("FACE", 1).instances(0)) {
      Instance loop = bound.instance(1);
      if (!loop.has("VERTEX_LOOP") && loop.list(1).size() > 0) {
        Loop read =
            loop.has("POLY_LOOP")
                ? polygon(loop.list(1))
                : Loop.chained(loop.list(1).each(this::coedge));
        loops.add(bound.flag(2) ? read : read.reversed());
      }
    }
    if (face.type().equals("FACE") && !loops.isEmpty()) {
      List<Vec> corners = loops.getFirst().coedges().stream().map(c -> c.start().point()).toList();
      return new Face(face.toString(), Plane.of(corners), true, loops);
    }
    Parameters carrier = face.declaredBy("FACE_SURFACE", 2);
    return new Face(face.toString(), geometry.surface(carrier, 0), carrier.flag(1), loops);
  }

  private Loop polygon(Parameters points) {
    List<Vertex> corners = points.each(this::vertex);
    List<Coedge> coedges = new ArrayList<>();
    for (int i = 0; i < corners.size(); i++) {
      Vertex start = corners.get(i);
      Vertex end = corners.get((i + 1) % corners.size());
      Edge opposite = straightEdges.remove(new Ends(end, start));
      Edge edge = opposite == null ? Edge.straight(start, end) : opposite;
      if (opposite == null) {
        straightEdges.put(new Ends(start, end), edge);
      }
      coedges.add(new Coedge(edge, opposite == null));
    }
    return new Loop(coedges);
  }

  private Coedge coedge(Parameters owner, int index) {
    return descent.once(edges, owner.reference(index), () -> readEdge(owner.instance(index)));
  }

  private Coedge readEdge(Instance edge) {
    if (edge.has("ORIENTED_EDGE") || edge.has("SEAM_EDGE")) {
      Coedge element = coedge(edge, 3);
      return edge.flag(4) ? element : element.reversed();
    }
    if (!edge.has("EDGE_CURVE")) {
      throw edge.unsupported("an edge");
    }
    Parameters ends = edge.declaredBy("EDGE", 1);
    Parameters carrier = edge.declaredBy("EDGE_CURVE", 3);
    Curve curve = geometry.curve(carrier, 0);
    return new Coedge(Edge.along(curve, vertex(ends, 0), vertex(ends, 1), carrier.flag(1)), true);
  }

  private Vertex vertex(Parameters owner, int index) {
    return vertices.computeIfAbsent(
        owner.reference(index),
        _ -> {
          Instance vertex = owner.instance(index);
          return new Vertex(
              units.point(
                  vertex.has("VERTEX_POINT")
                      ? vertex.declaredBy("VERTEX_POINT", 1).instance(0)
                      : vertex));
        });
  }
}
