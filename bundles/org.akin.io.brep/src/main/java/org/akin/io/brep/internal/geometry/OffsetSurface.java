package org.akin.io.brep.internal.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The surface at a fixed distance along the normals of another, with the same parameters. */
public record OffsetSurface(Surface base, double distance) implements Surface {
  private static final double STEP = 1e-6;

  /** Returns an offset; that of an offset is one offset, so that nesting does not multiply work. */
  public static Surface of(Surface base, double distance) {
    return base instanceof OffsetSurface inner
        ? new OffsetSurface(inner.base, inner.distance + distance)
        : new OffsetSurface(base, distance);
  }

  @Override
  public Vec point(Uv at) {
    Jet jet = base.jet(at);
    Vec normal = jet.normal();
    for (Pole pole : base.poles()) {
      if (Math.abs(at.get(pole.axis()) - pole.value()) < step(pole.axis())) {
        normal = base.jet(at.plus(inward(pole.axis(), at))).normal();
      }
    }
    return jet.point().plus(distance, normal);
  }

  /** The derivatives are difference quotients, since exact ones need the base's curvature. */
  @Override
  public Jet jet(Uv at) {
    Vec point = point(at);
    Uv du = inward(0, at);
    Uv dv = inward(1, at);
    return new Jet(
        point,
        point(at.plus(du)).minus(point).times(1 / du.u()),
        point(at.plus(dv)).minus(point).times(1 / dv.v()));
  }

  private double step(int axis) {
    return range(axis).isBounded() ? STEP * range(axis).length() : STEP;
  }

  private Uv inward(int axis, Uv at) {
    return Uv.of(axis, at.get(axis) < range(axis).at(0.5) ? step(axis) : -step(axis), 0);
  }

  @Override
  public Range range(int axis) {
    return base.range(axis);
  }

  @Override
  public double[] breaks(int axis) {
    return base.breaks(axis);
  }

  @Override
  public List<Pole> poles() {
    return base.poles().stream()
        .map(p -> new Pole(p.axis(), p.value(), point(Uv.of(p.axis(), p.value(), 0))))
        .toList();
  }

  @Override
  public Uv closest(Vec point, @Nullable Uv near, double enough) {
    return SurfaceProjection.search(
        this, point, near, enough, () -> List.of(base.closest(point, null, 0)));
  }
}
