package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.Uv;

/**
 * A loop in the parameter plane, with its face on the left.
 *
 * @param shift where the first corner is met again, relative to itself: whole periods if the loop
 *     goes round the surface
 */
record Ring(List<Corner> corners, Uv shift) {
  int size() {
    return corners.size();
  }

  boolean wraps() {
    return shift.u() != 0 || shift.v() != 0;
  }

  /** Returns a corner; past the end the ring goes round once more. */
  Corner corner(int index) {
    return index < size() ? corners.get(index) : corners.get(index - size()).moved(shift);
  }

  /** Returns the area of a ring that does not wrap: positive if it runs counter-clockwise. */
  double area() {
    double sum = 0;
    for (int i = 2; i < size(); i++) {
      Uv first = corners.getFirst().at();
      sum += corners.get(i - 1).at().minus(first).cross(corners.get(i).at().minus(first));
    }
    return sum / 2;
  }

  /** Returns the values that it covers along an axis. */
  Range extent(int axis) {
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    for (Corner corner : corners) {
      min = Math.min(min, corner.at().get(axis));
      max = Math.max(max, corner.at().get(axis));
    }
    return new Range(min, max, false);
  }

  Ring moved(Uv offset) {
    return new Ring(corners.stream().map(corner -> corner.moved(offset)).toList(), shift);
  }

  Ring reversed() {
    List<Corner> reversed = new ArrayList<>(size());
    for (int i = size(); i > 0; i--) {
      reversed.add(corner(i).leaving(corners.get(i - 1).chord()));
    }
    return new Ring(reversed, Uv.ZERO.minus(shift));
  }

  /** Returns the corners from one up to another, going on past the end if need be. */
  List<Corner> run(int first, int last) {
    List<Corner> run = new ArrayList<>();
    int end = last < first ? last + size() : last;
    for (int i = first; i < end; i++) {
      run.add(corner(i));
    }
    run.add(corner(end).leaving(null));
    return run;
  }

  /**
   * Returns the first of the corners that lie farthest along an axis, in a direction of 1 or -1.
   */
  int farthest(int axis, int direction) {
    int farthest = 0;
    for (int i = 1; i < size(); i++) {
      if (direction * corner(i).at().minus(corner(farthest).at()).get(axis) > Chord.EXACT) {
        farthest = i;
      }
    }
    return farthest;
  }

  /**
   * Returns whether it meets a segment anywhere but at that segment's ends.
   *
   * @param beside moves a corner to the period in which the segment lies
   */
  boolean blocks(Uv from, Uv to, UnaryOperator<Uv> beside) {
    Uv along = to.minus(from);
    for (int i = 0; i < size(); i++) {
      Uv side = corner(i + 1).at().minus(corner(i).at());
      Uv start = beside.apply(corner(i).at()).minus(from);
      double onCut = start.cross(side) / along.cross(side);
      double onSide = start.cross(along) / along.cross(side);
      if (onCut > 1e-9 && onCut < 1 - 1e-9 && onSide > -1e-9 && onSide < 1 + 1e-9) {
        return true;
      }
    }
    return false;
  }
}
