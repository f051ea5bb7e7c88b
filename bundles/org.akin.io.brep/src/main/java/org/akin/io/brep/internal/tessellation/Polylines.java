package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.akin.io.Limit;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.Ellipse;
import org.akin.io.brep.internal.geometry.Line;
import org.akin.io.brep.internal.geometry.Vec;
import org.akin.io.brep.internal.topology.Coedge;
import org.akin.io.brep.internal.topology.Edge;
import org.akin.io.brep.internal.topology.Face;

/** The segments of each edge. All faces take them from here, which makes a solid watertight. */
final class Polylines {
  private static final int DEEPEST = 4;

  private final Tolerance tolerance;
  private final Map<Edge, List<Chord>> chords = new HashMap<>();

  Polylines(Tolerance tolerance) {
    this.tolerance = tolerance;
  }

  /** Returns an edge's segments, from its start to its end. */
  List<Chord> of(Edge edge) {
    return chords.computeIfAbsent(edge, this::cut);
  }

  /** Halves the segments of these faces that were asked to be, and returns the changed edges. */
  Set<Edge> refine(List<Face> faces) {
    Set<Edge> changed = new HashSet<>();
    for (Face face : faces) {
      for (Coedge coedge : face.coedges()) {
        List<Chord> old = chords.getOrDefault(coedge.edge(), List.of());
        if (old.stream().anyMatch(Chord::isTooCoarse)) {
          List<Chord> finer = new ArrayList<>();
          old.forEach(chord -> finer.addAll(chord.isTooCoarse() ? chord.halves() : List.of(chord)));
          chords.put(coedge.edge(), finer);
          changed.add(coedge.edge());
        }
      }
    }
    return changed;
  }

  private List<Chord> cut(Edge edge) {
    Arc arc = edge.arc();
    if (arc.curve() instanceof Line) {
      return List.of(new Chord(arc, edge.start().point(), edge.end().point()));
    }
    double[] cuts = parameters(arc);
    int last = cuts.length - 1;
    List<Chord> cut = new ArrayList<>(last);
    Vec start = edge.start().point();
    double from = arc.from();
    for (int i = 1; i <= last; i++) {
      double to = cuts[arc.from() < arc.to() ? i : last - i];
      Vec end = i == last ? edge.end().point() : arc.curve().point(to);
      add(new Chord(new Arc(arc.curve(), from, to), start, end), cut, 0);
      start = end;
      from = to;
    }
    return cut;
  }

  private double[] parameters(Arc arc) {
    if (arc.curve() instanceof Ellipse ellipse && ellipse.isCircle()) {
      double from = Math.min(arc.from(), arc.to());
      double to = Math.max(arc.from(), arc.to());
      return Subdivision.ofCircle(ellipse.radiusX(), from, to, tolerance);
    }
    return Subdivision.of(List.of(arc.curve()), arc.spans(), tolerance);
  }

  private void add(Chord chord, List<Chord> cut, int depth) {
    if (chord.deviation > 1.5 * tolerance.chord() && depth < DEEPEST) {
      chord.halves().forEach(half -> add(half, cut, depth + 1));
    } else {
      cut.add(chord);
      Limit.CORNERS.check(cut.size());
    }
  }
}
