package org.akin.io.brep.internal.geometry;

/**
 * A curve that is drawn in the parameter plane of a surface.
 *
 * @param scale the factors that make u of the drawn x, and v of its y
 */
public record SurfaceCurve(Surface surface, Curve drawn, Uv scale) implements Curve {
  private Uv parameters(Vec point) {
    return new Uv(scale.u() * point.x(), scale.v() * point.y());
  }

  @Override
  public Vec point(double t) {
    return surface.point(parameters(drawn.point(t)));
  }

  @Override
  public Vec tangent(double t) {
    Uv direction = parameters(drawn.tangent(t));
    Jet jet = surface.jet(parameters(drawn.point(t)));
    return jet.alongU().times(direction.u()).plus(direction.v(), jet.alongV());
  }

  @Override
  public Range range() {
    return drawn.range();
  }

  @Override
  public double[] breaks() {
    return drawn.breaks();
  }

  @Override
  public double closest(Vec point) {
    if (range().isBounded()) {
      return CurveProjection.search(this, point);
    }
    Uv at = surface.closest(point, null, 0);
    return drawn.closest(new Vec(at.u() / scale.u(), at.v() / scale.v(), 0));
  }
}
