package org.akin.io.brep.internal.iges;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Transform;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.topology.Body;
import org.akin.io.brep.internal.topology.Coedge;
import org.akin.io.brep.internal.topology.Edge;
import org.akin.io.brep.internal.topology.Face;
import org.akin.io.brep.internal.topology.Loop;
import org.akin.io.brep.internal.topology.Shell;
import org.akin.io.brep.internal.topology.Vertex;

/** Reads one manifold solid or shell, whose faces share the entries of edge and vertex lists. */
final class SolidObject {
  private final IgesFile file;
  private final IgesCurves curves;
  private final IgesSurfaces surfaces;
  private final Transform map;
  private final Map<Entry, Vertex> vertices = new HashMap<>();
  private final Map<Entry, Edge> edges = new HashMap<>();
  private final List<String> faults = new ArrayList<>();

  /** An entry of a list, counted from 1. */
  private record Entry(Entity list, int index) {}

  SolidObject(IgesFile file, IgesCurves curves, IgesSurfaces surfaces, Transform map) {
    this.file = file;
    this.curves = curves;
    this.surfaces = surfaces;
    this.map = map;
  }

  /** Returns the outer shell of a solid, and those of its voids. */
  static List<Entity> shells(IgesFile file, Entity solid) {
    return IntStream.rangeClosed(0, file.fields(solid).count(3))
        .mapToObj(i -> file.target(solid, i == 0 ? 1 : 2 + 2 * i))
        .toList();
  }

  /** Returns what could not be read so far. */
  List<String> faults() {
    return faults;
  }

  Body body(Entity entity, Cancellation cancellation) {
    Set<Entity> shells = new LinkedHashSet<>(shells(file, entity));

    List<Shell> read = shells.stream().map(shell -> shell(shell, cancellation)).toList();
    return new Body(read, true, faults);
  }

  Shell shell(Entity shell, Cancellation cancellation) {
    Fields fields = file.fields(shell);
    List<Face> faces = new ArrayList<>();
    Set<Entity> seen = new HashSet<>();
    for (int i = 0; i < fields.count(1); i++) {
      cancellation.check();
      Entity entity = file.target(shell, 2 + 2 * i);
      try {
        if (seen.add(entity)) {
          Face face = face(entity);
          faces.add(fields.integer(3 + 2 * i) == 0 ? face.reversed() : face);
        }
      } catch (AkinException e) {
        faults.add(Face.missing(entity.toString(), e));
      }
    }
    return new Shell(faces);
  }

  Face face(Entity face) {
    if (face.type() != 510) {
      throw face.unsupported("a face");
    }
    Carrier carrier = surfaces.carrier(file.target(face, 1), map);
    List<Loop> loops = new ArrayList<>();
    for (Entity loop : new LinkedHashSet<>(file.targets(face, 4, file.fields(face).count(2)))) {
      Fields fields = file.fields(loop);
      List<Coedge> coedges = new ArrayList<>();
      for (int i = 0, at = 2; i < fields.count(1); i++, at += 5 + 2 * fields.count(at + 4)) {
        boolean isVertex = fields.integer(at) == 1;
        if (!isVertex) {
          Edge edge = edges.computeIfAbsent(entry(loop, at + 1), this::edge);
          coedges.add(new Coedge(edge, fields.integer(at + 3) == 1));
        }
      }
      if (!coedges.isEmpty()) {
        loops.add(Loop.chained(coedges));
      }
    }
    return new Face(face.toString(), carrier.surface(), carrier.sameSense(), loops);
  }

  private Entry entry(Entity owner, int index) {
    var entry = new Entry(file.target(owner, index), file.fields(owner).integer(index + 1));
    if (entry.index < 1 || entry.index > file.fields(entry.list).count(1)) {
      throw new AkinException(entry.list + " has no entry " + entry.index);
    }
    return entry;
  }

  private Edge edge(Entry entry) {
    int at = 5 * entry.index - 3;
    Vertex start = vertices.computeIfAbsent(entry(entry.list, at + 1), this::vertex);
    Vertex end = vertices.computeIfAbsent(entry(entry.list, at + 3), this::vertex);
    Arc arc = curves.arc(file.target(entry.list, at), map);
    double asGiven = arc.point(0).distance(start.point()) + arc.point(1).distance(end.point());
    double swapped = arc.point(1).distance(start.point()) + arc.point(0).distance(end.point());
    return Edge.along(arc.curve(), start, end, !(swapped < asGiven / 2 - 1e-6));
  }

  private Vertex vertex(Entry entry) {
    return new Vertex(file.fields(entry.list).point(3 * entry.index - 1).transformed(map));
  }
}
