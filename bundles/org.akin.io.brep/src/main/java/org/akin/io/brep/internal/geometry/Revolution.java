package org.akin.io.brep.internal.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A profile, whose parameter is v, turned by the angle u about the z axis of a frame. */
public record Revolution(Curve profile, Frame frame, List<Pole> poles) implements Surface {
  private static final double ON_AXIS = 1e-5;

  /** Returns the surface, with a pole at each end of the profile that lies on the axis. */
  public static Revolution of(Curve profile, Frame frame) {
    Range range = profile.range();
    var plain = new Revolution(profile, frame, List.of());
    if (!range.isBounded() || range.closed()) {
      return plain;
    }
    double size = plain.radius(profile.point(range.at(0.5)));
    return plain.withPoles(DoubleStream.of(range.min(), range.max()), size);
  }

  /** The profile may also cross the axis; then a vertex of the face lies there. */
  @Override
  public Surface fittedTo(List<Vec> boundary) {
    double size = boundary.stream().mapToDouble(this::radius).max().orElse(0);
    return withPoles(
        boundary.stream().filter(p -> radius(p) < ON_AXIS * size).mapToDouble(profile::closest),
        size);
  }

  private Revolution withPoles(DoubleStream candidates, double size) {
    List<Pole> all = new ArrayList<>(poles);
    for (double v : candidates.toArray()) {
      Vec point = profile.point(v);
      if (radius(point) < ON_AXIS * size
          && all.stream().noneMatch(pole -> pole.point().distance(point) < ON_AXIS * size)) {
        all.add(new Pole(1, v, point));
      }
    }
    return new Revolution(profile, frame, all);
  }

  private double radius(Vec point) {
    return point.minus(frame.origin()).across(frame.z()).length();
  }

  @Override
  public Vec point(Uv at) {
    return frame.origin().plus(turned(profile.point(at.v()).minus(frame.origin()), at.u()));
  }

  @Override
  public Jet jet(Uv at) {
    Vec point = point(at);
    return new Jet(
        point,
        frame.z().cross(point.minus(frame.origin())),
        turned(profile.tangent(at.v()), at.u()));
  }

  private Vec turned(Vec vector, double angle) {
    return vector
        .plus(Math.cos(angle) - 1, vector.across(frame.z()))
        .plus(Math.sin(angle), frame.z().cross(vector));
  }

  @Override
  public Range range(int axis) {
    return axis == 0 ? Range.TURN : profile.range();
  }

  @Override
  public double[] breaks(int axis) {
    return axis == 0 ? new double[0] : profile.breaks();
  }

  @Override
  public boolean isStraight(int axis) {
    return axis == 1 && profile instanceof Line;
  }

  @Override
  public boolean isCircular(int axis) {
    return axis == 0;
  }

  @Override
  public Uv closest(Vec point, @Nullable Uv near, double enough) {
    DoubleFunction<Uv> swept = v -> new Uv(azimuth(point) - azimuth(profile.point(v)), v);
    return SurfaceProjection.search(
        this, point, near, enough, () -> SurfaceProjection.sweepSeeds(this, profile, point, swept));
  }

  private double azimuth(Vec point) {
    Vec local = frame.local(point);
    return Math.atan2(local.y(), local.x());
  }
}
