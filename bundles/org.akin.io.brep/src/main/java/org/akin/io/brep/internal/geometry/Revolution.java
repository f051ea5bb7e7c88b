package org.akin.io.brep.internal.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A profile, whose parameter is v, turned by the angle u about the z axis of a frame. */
public record Revolution(Curve profile, Range used, Frame frame, List<Pole> poles) implements Surface {
  private static final double ON_AXIS = 1e-5;

  /** Returns the surface of a whole curve. */
  public static Revolution of(Curve profile, Frame frame) {
    return profile.range().isBounded()
        ? of(Arc.whole(profile), frame)
        : new Revolution(profile, profile.range(), frame, List.of());
  }

  /** Returns the surface of an arc, with a pole at each of its ends that lies on the axis. */
  public static Revolution of(Arc profile, Frame frame) {
    Range whole = profile.curve().range();
    Range used = Range.spanning(profile.from(), profile.to());
    if (whole.closed() && used.length() > (1 - 1e-9) * whole.length()) {
      return new Revolution(profile.curve(), whole, frame, List.of());
    }
    var plain = new Revolution(profile.curve(), used, frame, List.of());
    return plain.withPoles(DoubleStream.of(used.min(), used.max()), plain.radius(profile.point(0.5)));
  }

  /** The profile may also cross the axis; then a vertex of the face lies there. */
  @Override
  public Surface fittedTo(List<Vec> boundary) {
    double size = boundary.stream().mapToDouble(this::radius).max().orElse(0);
    return withPoles(
        boundary.stream().filter(p -> radius(p) < ON_AXIS * size).mapToDouble(p -> profile.range().nearest(profile.closest(p), used.at(0.5))),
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
    return new Revolution(profile, used, frame, all);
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
    return axis == 0 ? Range.TURN : used;
  }

  @Override
  public double[] breaks(int axis) {
    if (axis == 0 || !used.isBounded()) {
      return new double[0];
    }
    return new Arc(profile, used.min(), used.max()).spans();
  }

  @Override
  public boolean isStraight(int axis) {
    return axis == 1 && profile instanceof Line;
  }

  @Override
  public boolean isCircular(int axis) {
    return axis == 0 || (profile instanceof Ellipse ellipse && ellipse.isCircle());
  }

  @Override
  public Uv closest(Vec point, @Nullable Uv near, double enough) {
    DoubleFunction<Uv> swept = v -> new Uv(azimuth(point) - azimuth(profile.point(v)), v);
    return SurfaceProjection.search(
        this, point, near, enough, () -> SurfaceProjection.sweepSeeds(this, meridian(), point, swept));
  }

  private Curve meridian() {
    return used.isBounded() ? new Isoline(this, 1, 0) : profile;
  }

  private double azimuth(Vec point) {
    Vec local = frame.local(point);
    return Math.atan2(local.y(), local.x());
  }
}
