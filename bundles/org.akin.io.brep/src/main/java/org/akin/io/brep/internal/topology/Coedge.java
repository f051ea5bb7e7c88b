package org.akin.io.brep.internal.topology;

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

  /** Returns the use in the other direction. */
  public Coedge reversed() {
    return new Coedge(edge, !forward);
  }
}
