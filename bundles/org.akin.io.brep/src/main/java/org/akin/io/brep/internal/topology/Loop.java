package org.akin.io.brep.internal.topology;

import java.util.ArrayList;
import java.util.List;
import org.akin.api.AkinException;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.Isoline;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Vec;

/** A closed chain of edges that has its face on the left, seen from outside the body. */
public record Loop(List<Coedge> coedges) {
  /** An edge that begins within this share of the loop's size is taken to be in its place. */
  private static final double NEAR = 2e-3;

  /** Past this many edges, putting them in order would take too long. */
  private static final int MOST_TO_SORT = 2000;

  /**
   * Returns the loop of these edges. Some exporters list them out of order or turned round; then
   * each is followed by the one that begins or ends nearest to its end.
   */
  public static Loop chained(List<Coedge> coedges) {
    boolean chained = true;
    for (int i = 0; i < coedges.size(); i++) {
      chained &= coedges.get(i).end().equals(coedges.get((i + 1) % coedges.size()).start());
    }
    if (chained || coedges.size() > MOST_TO_SORT) {
      return new Loop(coedges);
    }
    double near = NEAR * Vec.radius(coedges.stream().map(c -> c.arc().point(0.5)).toList());
    List<Coedge> left = new ArrayList<>(coedges);
    List<Coedge> sorted = new ArrayList<>(List.of(left.removeFirst()));
    while (!left.isEmpty()) {
      Vec end = sorted.getLast().end().point();
      int best = 0;
      Coedge next = left.getFirst();
      for (int i = 1;
          i < 2 * left.size() && (i == 1 || next.start().point().distance(end) > near);
          i++) {
        Coedge other = i % 2 == 0 ? left.get(i / 2) : left.get(i / 2).reversed();
        if (other.start().point().distance(end) < next.start().point().distance(end) / 2 - 1e-9) {
          best = i / 2;
          next = other;
        }
      }
      left.remove(best);
      sorted.add(next);
    }
    return new Loop(sorted);
  }

  /** Returns the loop of pieces that follow each other and share no edge with any other loop. */
  public static Loop of(List<Arc> arcs) {
    List<Vertex> vertices = arcs.stream().map(arc -> new Vertex(arc.point(0))).toList();
    List<Coedge> coedges = new ArrayList<>();
    for (int i = 0; i < arcs.size(); i++) {
      var edge = new Edge(vertices.get(i), vertices.get((i + 1) % arcs.size()), arcs.get(i));
      coedges.add(new Coedge(edge, true));
    }
    return new Loop(coedges);
  }

  /** Returns the loop around a rectangle of a surface's parameters. */
  public static Loop around(Surface surface, Range u, Range v) {
    if (!u.isBounded() || !v.isBounded()) {
      throw new AkinException("an endless surface has no boundary");
    }
    return of(
        List.of(
            new Arc(new Isoline(surface, 0, v.min()), u.min(), u.max()),
            new Arc(new Isoline(surface, 1, u.max()), v.min(), v.max()),
            new Arc(new Isoline(surface, 0, v.max()), u.max(), u.min()),
            new Arc(new Isoline(surface, 1, u.min()), v.max(), v.min())));
  }

  /** Returns the loop in the other direction. */
  public Loop reversed() {
    return new Loop(coedges.reversed().stream().map(Coedge::reversed).toList());
  }
}
