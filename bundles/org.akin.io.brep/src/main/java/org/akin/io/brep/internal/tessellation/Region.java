package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.io.Limit;
import org.akin.io.brep.internal.geometry.Uv;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.TopologyException;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/**
 * The first triangles of a patch, between its corners only, from JTS. A boundary that crosses
 * itself is made valid first, which adds and drops points; {@link Cracks} then closes what that
 * opens.
 */
final class Region {
  private static final GeometryFactory FACTORY = new GeometryFactory();

  private Region() {}

  /** Returns three points for each triangle, counter-clockwise. */
  static List<Uv> triangulate(Outline.Patch patch, boolean crosses, Cancellation cancellation) {
    List<Uv> points = new ArrayList<>();
    for (Outline.Patch piece : Bisection.pieces(patch, cancellation)) {
      cancellation.check();
      points.addAll(triangulate(piece.rings(), crosses));
    }
    return points;
  }

  private static List<Uv> triangulate(List<Ring> rings, boolean crosses) {
    if (rings.stream().mapToLong(Ring::size).sum() > Limit.CORNERS.most()) {
      throw new AkinException("its boundary is too intricate");
    }
    if (rings.size() == 1 && rings.getFirst().size() == 3) {
      return rings.getFirst().corners().stream().map(Corner::at).toList();
    }
    Polygon polygon =
        FACTORY.createPolygon(
            linearRing(rings.getFirst()),
            rings.stream().skip(1).map(Region::linearRing).toArray(LinearRing[]::new));
    Optional<List<Uv>> direct = crosses ? Optional.empty() : triangles(() -> polygon);
    return direct
        .or(() -> triangles(() -> GeometryFixer.fix(polygon)))
        .orElseThrow(() -> new AkinException("its boundary cannot be filled with triangles"));
  }

  private static Optional<List<Uv>> triangles(Supplier<Geometry> area) {
    List<Tri> triangles;
    try {
      Geometry geometry = area.get();
      triangles = geometry.isEmpty() ? List.of() : new PolygonTriangulator(geometry).getTriangles();
    } catch (IllegalStateException
        | IllegalArgumentException
        | IndexOutOfBoundsException
        | NullPointerException
        | TopologyException _) {
      // JTS meets a polygon that touches itself in any of these ways.
      return Optional.empty();
    }
    List<Uv> points = new ArrayList<>(3 * triangles.size());
    for (Tri clockwise : triangles) {
      for (int i = 2; i >= 0; i--) {
        points.add(new Uv(clockwise.getCoordinate(i).x, clockwise.getCoordinate(i).y));
      }
    }
    return Optional.of(points);
  }

  /** Returns the test of whether a point lies within a ring. */
  static Predicate<Uv> interiorOf(Ring ring) {
    var locator = new IndexedPointInAreaLocator(linearRing(ring));
    return at -> locator.locate(new Coordinate(at.u(), at.v())) == Location.INTERIOR;
  }

  private static LinearRing linearRing(Ring ring) {
    return FACTORY.createLinearRing(closed(ring));
  }

  /** Returns a ring's points, with the first one again at the end. */
  static Coordinate[] closed(Ring ring) {
    var points = new Coordinate[ring.size() + 1];
    for (int i = 0; i < points.length; i++) {
      Uv at = ring.corner(i % ring.size()).at();
      points[i] = new Coordinate(at.u(), at.v());
    }
    return points;
  }
}
