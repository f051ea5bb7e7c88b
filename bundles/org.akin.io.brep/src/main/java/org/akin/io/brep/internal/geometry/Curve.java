package org.akin.io.brep.internal.geometry;

/** A curve in space. A closed curve takes any parameter; an open one stops at its ends. */
public interface Curve {
  /** Returns the point at a parameter. */
  Vec point(double t);

  /** Returns the first derivative at a parameter. */
  Vec tangent(double t);

  /** Returns the values of the parameter. */
  Range range();

  /** Returns the rising parameters between which the curve is smooth and simple in shape. */
  default double[] breaks() {
    return new double[0];
  }

  /** Returns the parameter of the point that is nearest to the given one. */
  default double closest(Vec point) {
    return CurveProjection.search(this, point);
  }
}
