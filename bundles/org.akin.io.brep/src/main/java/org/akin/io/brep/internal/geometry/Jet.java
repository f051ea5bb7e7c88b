package org.akin.io.brep.internal.geometry;

/** A point of a surface with both first derivatives. */
public record Jet(Vec point, Vec alongU, Vec alongV) {
  /** Returns the derivative along one axis. */
  public Vec along(int axis) {
    return axis == 0 ? alongU : alongV;
  }

  /** Returns the unit normal, or zero where there is none. */
  public Vec normal() {
    return alongU.cross(alongV).unit();
  }
}
