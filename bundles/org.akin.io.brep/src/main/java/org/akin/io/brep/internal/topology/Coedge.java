package org.akin.io.brep.internal.topology;

import org.akin.io.brep.internal.geometry.Arc;

/** One use of an edge in a loop, with or against the edge's own direction. */
public record Coedge(Edge edge, boolean forward) {
  /** Returns the vertex where this use starts. */
  public Vertex start() {
    return forward ? edge.start() : edge.end();
  }

  /** Returns the vertex where this use ends. */
  public Vertex end() {
    return forward ? edge.end() : edge.start();
  }

  /** Returns the edge's geometry in the direction of this use. */
  public Arc arc() {
    return forward ? edge.arc() : edge.arc().reversed();
  }

  /** Returns the use in the other direction. */
  public Coedge reversed() {
    return new Coedge(edge, !forward);
  }
}
