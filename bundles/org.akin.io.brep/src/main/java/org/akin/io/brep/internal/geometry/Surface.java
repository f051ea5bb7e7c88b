package org.akin.io.brep.internal.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A surface in space. Along a closed axis it takes any parameter. */
public interface Surface {
  /** Returns the point and the derivatives at a parameter point. */
  Jet jet(Uv at);

  /** Returns the point at a parameter point. */
  default Vec point(Uv at) {
    return jet(at).point();
  }

  /** Returns the values of one parameter. */
  Range range(int axis);

  /**
   * Returns the parameters of the point that is nearest to the given one.
   *
   * @param near where a search may start, such as the answer for a neighbouring point
   * @param enough a distance at which a search may stop looking elsewhere
   */
  Uv closest(Vec point, @Nullable Uv near, double enough);

  /** Returns the rising values of one parameter between which the surface is smooth and simple. */
  default double[] breaks(int axis) {
    return new double[0];
  }

  /** Returns whether the surface is known to be a straight line along an axis. */
  default boolean isStraight(int axis) {
    return false;
  }

  /** Returns whether the parameter of an axis is known to be the angle of a circle. */
  default boolean isCircular(int axis) {
    return false;
  }

  /** Returns the places where the parameter plane collapses. */
  default List<Pole> poles() {
    return List.of();
  }

  /** Returns the same surface, with the parameters that best suit a face with this boundary. */
  default Surface fittedTo(List<Vec> boundary) {
    return this;
  }

  /** Returns the sum of the distances of some points from the surface. */
  default double miss(List<Vec> points) {
    return points.stream().mapToDouble(p -> point(closest(p, null, 0)).distance(p)).sum();
  }

  /** Returns the parameter point that is equivalent to one and nearest to another. */
  default Uv nearest(Uv at, Uv target) {
    return new Uv(range(0).nearest(at.u(), target.u()), range(1).nearest(at.v(), target.v()));
  }
}
