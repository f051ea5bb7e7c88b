package org.akin.io.brep.internal.geometry;

import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** A profile, whose parameter is u, moved by v times a step. */
public record Extrusion(Curve profile, Vec step) implements Surface {
  @Override
  public Vec point(Uv at) {
    return profile.point(at.u()).plus(at.v(), step);
  }

  @Override
  public Jet jet(Uv at) {
    return new Jet(point(at), profile.tangent(at.u()), step);
  }

  @Override
  public Range range(int axis) {
    return axis == 0 ? profile.range() : Range.ENDLESS;
  }

  @Override
  public double[] breaks(int axis) {
    return axis == 0 ? profile.breaks() : new double[0];
  }

  @Override
  public boolean isStraight(int axis) {
    return axis == 1 || profile instanceof Line;
  }

  @Override
  public Uv closest(Vec point, @Nullable Uv near, double enough) {
    DoubleFunction<Uv> swept = u -> new Uv(u, new Line(profile.point(u), step).closest(point));
    return SurfaceProjection.search(
        this, point, near, enough, () -> SurfaceProjection.sweepSeeds(this, profile, point, swept));
  }
}
