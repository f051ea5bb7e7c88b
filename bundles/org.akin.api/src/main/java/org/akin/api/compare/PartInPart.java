package org.akin.api.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.akin.api.Cancellation;
import org.akin.api.Shape;

/**
 * The service that finds the shapes that contain a query: a whole body, or a fragment or partial
 * scan of a surface, at its true size. A library stores each shape's {@link #summarize summary} and
 * hands them all to {@link #search}, which asks for the geometry of the few that look promising.
 */
public interface PartInPart {
  /** Returns a number that changes whenever stored summaries must be made again. */
  int version();

  /** Returns a few kilobytes that tell which queries a shape might contain. */
  byte[] summarize(Shape shape);

  /**
   * Finds the containers of a query.
   *
   * @param summaries one for each candidate, in an order that depends on content alone
   * @param shapes gives the geometry of the candidate with an index, or nothing if it is
   *     unavailable; it is called from several threads at once
   * @param limit the largest number of containers wanted
   * @return the candidates on which most of the query lies, the best first
   */
  List<Container> search(
      Shape query,
      List<byte[]> summaries,
      IntFunction<Optional<Shape>> shapes,
      int limit,
      Cancellation cancellation);

  /**
   * A candidate that contains the query.
   *
   * @param index its place in the list of summaries
   */
  record Container(int index, Containment containment) {}
}
