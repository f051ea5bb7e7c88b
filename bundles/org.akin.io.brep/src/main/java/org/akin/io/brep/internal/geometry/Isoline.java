package org.akin.io.brep.internal.geometry;

/** The curve of a surface along one parameter axis, with the other parameter fixed. */
public record Isoline(Surface surface, int axis, double other) implements Curve {
  @Override
  public Vec point(double t) {
    return surface.point(Uv.of(axis, t, other));
  }

  @Override
  public Vec tangent(double t) {
    return surface.jet(Uv.of(axis, t, other)).along(axis);
  }

  @Override
  public Range range() {
    return surface.range(axis);
  }

  @Override
  public double[] breaks() {
    return surface.breaks(axis);
  }

  @Override
  public double closest(Vec point) {
    return surface.closest(point, null, 0).get(axis);
  }
}
