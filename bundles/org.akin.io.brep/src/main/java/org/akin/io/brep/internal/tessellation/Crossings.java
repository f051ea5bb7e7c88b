package org.akin.io.brep.internal.tessellation;

import java.util.List;
import java.util.function.BiConsumer;
import org.akin.api.AkinException;
import org.locationtech.jts.algorithm.LineIntersector;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.noding.BasicSegmentString;
import org.locationtech.jts.noding.MCIndexNoder;
import org.locationtech.jts.noding.SegmentIntersector;
import org.locationtech.jts.noding.SegmentString;

/** Finds the segments of a face's boundary that cross or overlap each other. */
final class Crossings implements SegmentIntersector {
  /** More than this many are no slip of rounding, and would take too long to resolve. */
  private static final int MOST = 5000;

  private static final int MOST_TESTS = 50_000_000;

  private final LineIntersector intersector = new RobustLineIntersector();
  private final BiConsumer<Corner, Corner> listener;
  private int count;
  private int tests;

  private Crossings(BiConsumer<Corner, Corner> listener) {
    this.listener = listener;
  }

  /**
   * Reports the first corners of each pair of such segments, and returns whether there were any.
   */
  static boolean find(List<Ring> rings, BiConsumer<Corner, Corner> listener) {
    if (rings.size() == 1 && rings.getFirst().size() == 3) {
      return false;
    }
    var crossings = new Crossings(listener);
    new MCIndexNoder(crossings)
        .computeNodes(
            rings.stream().map(ring -> new BasicSegmentString(Region.closed(ring), ring)).toList());
    return crossings.count > 0;
  }

  @Override
  public void processIntersections(SegmentString one, int first, SegmentString two, int second) {
    intersector.computeIntersection(
        one.getCoordinate(first),
        one.getCoordinate(first + 1),
        two.getCoordinate(second),
        two.getCoordinate(second + 1));
    if (intersector.isProper() || intersector.getIntersectionNum() == LineIntersector.COLLINEAR) {
      count++;
      listener.accept(((Ring) one.getData()).corner(first), ((Ring) two.getData()).corner(second));
    }
    if (count > MOST || ++tests > MOST_TESTS) {
      throw new AkinException("its boundary is tangled");
    }
  }

  @Override
  public boolean isDone() {
    return false;
  }
}
