package org.akin.compare.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.akin.api.Cancellation;
import org.akin.geometry.NearestPoint;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Proves that every point of one surface is close to another, and finds the places that are not.
 *
 * <p>The distance to one triangle is a convex function, so a polygon is within a distance of it if
 * its corners are. Each triangle of the source starts as one polygon:
 *
 * <ol>
 *   <li>Find a triangle of the target that is close enough to the polygon's centre.
 *   <li>While a corner is too far from that triangle, cut it off by a plane, and put it aside to be
 *       dealt with in the same way. What is left is proven.
 *   <li>A polygon whose centre no triangle covers is a gap, and goes to the listener.
 * </ol>
 *
 * <p>The work follows the number of overlaps between the two meshes' triangles, and not the
 * tolerance. "Close enough" is also held near the largest distance met so far, so the same pass
 * measures the Hausdorff distance. The figure is a real distance, at most a tenth too small. The
 * proof errs one way only: a centre in the last twentieth of its allowed gap is reported as a gap.
 */
final class Sweep {
  /** Hears of the pieces of the source. */
  interface Listener {
    /** Takes a piece whose centre is this far from the target, and says what to do about it. */
    Reaction gap(Polygon piece, int triangle, double distance);

    /** Takes a piece that is proven close to the target. */
    default void covered(Polygon piece, int triangle) {}
  }

  /** What to do about a gap. */
  enum Reaction {
    STOP,
    SPLIT,
    GO_ON
  }

  /** How a sweep ended. */
  enum End {
    FINISHED,
    STOPPED,
    /** The meshes overlap in far more pieces than any two real ones do. */
    EXHAUSTED
  }

  private static final double MARGIN = 0.95;
  private static final double PRECISION = 1.1;
  private static final long PIECES = 2_000_000;
  private static final long PIECES_PER_TRIANGLE = 20;

  private final Overlay overlay;
  private final NearestPoint nearest;
  private final Cancellation cancellation;
  private final Deque<Polygon> waiting = new ArrayDeque<>();
  private double deviation;
  private double tolerance;
  private double hidden;

  /** Prepares a sweep, given a deviation that is known to occur. */
  Sweep(Overlay overlay, double deviation, Cancellation cancellation) {
    this.overlay = overlay;
    this.deviation = deviation;
    this.cancellation = cancellation;
    nearest = overlay.nearest();
  }

  /** Returns the Hausdorff distance of an overlay, given a deviation that is known to occur. */
  static double hausdorff(Overlay overlay, double known, Cancellation cancellation) {
    Overlay lenient = overlay.allowing(Float.MAX_VALUE);
    var there = new Sweep(lenient, known, cancellation);
    there.run((_, _, _) -> Reaction.STOP);
    var back = new Sweep(lenient.reversed(), there.deviation / overlay.scale(), cancellation);
    back.run((_, _, _) -> Reaction.STOP);
    return back.deviation * overlay.scale();
  }

  /** Returns the largest distance found. */
  double deviation() {
    return deviation;
  }

  /** Returns the largest gap that was allowed. */
  double tolerance() {
    return tolerance;
  }

  /**
   * Returns the largest chord error that both meshes have at a place where they do not coincide.
   */
  double hidden() {
    return hidden;
  }

  End run(Listener listener) {
    Surface source = overlay.source();
    int[] indices = source.mesh().indices();
    long triangles = (long) indices.length / 3 + overlay.target().mesh().triangleCount();
    long budget = PIECES + PIECES_PER_TRIANGLE * triangles;
    for (int t = 0; t < indices.length / 3; t++) {
      Vector3dc a = overlay.place(source.vertex(indices[3 * t]));
      Vector3dc b = overlay.place(source.vertex(indices[3 * t + 1]));
      Vector3dc c = overlay.place(source.vertex(indices[3 * t + 2]));
      waiting.push(new Polygon(List.of(a, b, c)));
      while (!waiting.isEmpty()) {
        if (--budget % 1024 == 0) {
          cancellation.check();
          if (budget <= 0) {
            return End.EXHAUSTED;
          }
        }
        if (!settle(waiting.pop(), t, listener)) {
          return End.STOPPED;
        }
      }
    }
    return End.FINISHED;
  }

  private boolean settle(Polygon piece, int triangle, Listener listener) {
    Vector3d centre = piece.centre();
    double distance = nearest.find(centre);
    deviation = Math.max(deviation, distance);
    if (distance <= MARGIN * overlay.allowed(triangle, nearest.triangle())
        || (distance < overlay.mostAllowed() && overlay.findCover(centre, triangle, MARGIN))) {
      cover(piece, centre, triangle, listener);
      return true;
    }
    Reaction reaction = listener.gap(piece, triangle, distance);
    if (reaction == Reaction.SPLIT) {
      Polygon.Cut halves = piece.halves();
      waiting.push(halves.ahead());
      waiting.push(halves.behind());
    }
    return reaction != Reaction.STOP;
  }

  /** Trims a piece to what the triangle just found covers, which always includes the centre. */
  private void cover(Polygon piece, Vector3dc centre, int triangle, Listener listener) {
    int cover = nearest.triangle();
    double distance = nearest.distance();
    double allowed = overlay.allowed(triangle, cover);
    tolerance = Math.max(tolerance, allowed);
    if (distance > overlay.noise()) {
      double own = overlay.scale() * overlay.source().sag().rise(triangle);
      hidden = Math.max(hidden, Math.min(own, overlay.target().sag().rise(cover)));
    }
    double close =
        Math.min(allowed, Math.max(overlay.noise(), PRECISION * Math.max(deviation, distance)));
    Polygon rest = piece;
    Vector3dc corner = farthestCorner(rest, cover);
    while (nearest.findOn(cover, corner) > close) {
      Vector3d foot = nearest.point(new Vector3d());
      Vector3d away = corner.sub(foot, new Vector3d()).normalize();
      // Beside the triangle, a neighbour will do better: cut early. Above it, none may: cut late.
      double upright = Math.abs(away.dot(overlay.target().normal(cover)));
      double offset =
          Math.max(
              away.dot(foot) + close * (0.2 + 0.75 * upright), away.dot(centre) + 0.02 * close);
      Polygon.Cut cut = rest.cut(away, offset);
      waiting.push(cut.ahead());
      rest = cut.behind();
      corner = farthestCorner(rest, cover);
    }
    listener.covered(rest, triangle);
  }

  private Vector3dc farthestCorner(Polygon piece, int cover) {
    Vector3dc farthest = piece.corners().getFirst();
    double largest = -1;
    for (Vector3dc corner : piece.corners()) {
      if (nearest.findOn(cover, corner) > largest) {
        largest = nearest.distance();
        farthest = corner;
      }
    }
    return farthest;
  }
}
