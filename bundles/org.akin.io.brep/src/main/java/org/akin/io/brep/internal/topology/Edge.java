package org.akin.io.brep.internal.topology;

import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.CompositeCurve;
import org.akin.io.brep.internal.geometry.Curve;
import org.akin.io.brep.internal.geometry.Line;
import org.akin.io.brep.internal.geometry.Range;

/** A piece of a curve between two vertices. Faces meet where they have the same edge object. */
public final class Edge {
  private static final double SAME_POINT = 1e-7;

  private final Vertex start;
  private final Vertex end;
  private final Arc arc;

  /** Creates an edge whose arc runs from the start to the end. */
  public Edge(Vertex start, Vertex end, Arc arc) {
    this.start = start;
    this.end = end;
    this.arc = arc;
  }

  /** Returns the straight edge between two vertices. */
  public static Edge straight(Vertex start, Vertex end) {
    return new Edge(start, end, Arc.straight(start.point(), end.point()));
  }

  /**
   * Returns the edge that follows a curve from one vertex to another, or all the way round if they
   * coincide.
   *
   * @param forward whether it runs with the curve's parameter; only a closed curve needs to be told
   */
  public static Edge along(Curve curve, Vertex start, Vertex end, boolean forward) {
    if (curve instanceof Line) {
      return straight(start, end);
    }
    if (curve instanceof CompositeCurve trimmed && trimmed.arcs().size() == 1) {
      // The vertices trim the edge, and they are right where a stated trimming differs.
      Arc only = trimmed.arcs().getFirst();
      return along(only.curve(), start, end, forward == (only.from() < only.to()));
    }
    boolean round = start.point().distance(end.point()) < SAME_POINT;
    Range range = curve.range();
    double from = curve.closest(start.point());
    if (round && !range.closed() && range.isBounded()) {
      Arc whole = Arc.whole(curve);
      double gap = whole.point(0).distance(whole.point(1));
      if (gap < 0.1 * whole.point(0).distance(whole.point(0.5))) {
        return new Edge(start, end, forward ? whole : whole.reversed());
      }
    }
    double to = round ? from : curve.closest(end.point());
    return new Edge(start, end, Arc.between(curve, from, to, forward));
  }

  /** Returns the vertex where it starts. */
  public Vertex start() {
    return start;
  }

  /** Returns the vertex where it ends. */
  public Vertex end() {
    return end;
  }

  /** Returns its geometry, from start to end. */
  public Arc arc() {
    return arc;
  }
}
