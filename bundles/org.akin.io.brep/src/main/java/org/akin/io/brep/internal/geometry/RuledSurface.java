package org.akin.io.brep.internal.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The straight lines between two arcs. Along them runs u, and from the first to the second v. */
public record RuledSurface(Arc first, Arc second, Range along, double[] marks) implements Surface {
  private static final Range UNIT = Range.spanning(0, 1);

  /** Returns the surface that joins the points at equal shares of two arcs' parameters. */
  public static RuledSurface between(Arc first, Arc second) {
    var one = new CompositeCurve(List.of(first));
    var two = new CompositeCurve(List.of(second));
    return new RuledSurface(
        first,
        second,
        one.range().closed() ? one.range() : two.range().closed() ? two.range() : UNIT,
        Stream.of(one, two).flatMapToDouble(c -> Arrays.stream(c.breaks())).sorted().toArray());
  }

  @Override
  public Jet jet(Uv at) {
    double u = along.confine(at.u());
    Vec start = first.point(u);
    Vec ruling = second.point(u).minus(start);
    Vec tangent = first.tangent(u).times(1 - at.v()).plus(at.v(), second.tangent(u));
    return new Jet(start.plus(at.v(), ruling), tangent, ruling);
  }

  @Override
  public Range range(int axis) {
    return axis == 0 ? along : UNIT;
  }

  @Override
  public double[] breaks(int axis) {
    return axis == 0 ? marks : new double[0];
  }

  @Override
  public boolean isStraight(int axis) {
    return axis == 1;
  }

  @Override
  public Uv closest(Vec point, @Nullable Uv near, double enough) {
    DoubleFunction<Uv> swept =
        u -> new Uv(u, Arc.straight(first.point(u), second.point(u)).closest(point));
    Curve profile = new Isoline(this, 0, 0);
    return SurfaceProjection.search(
        this, point, near, enough, () -> SurfaceProjection.sweepSeeds(this, profile, point, swept));
  }
}
