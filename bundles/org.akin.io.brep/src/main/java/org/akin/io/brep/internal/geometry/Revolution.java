package org.akin.io.brep.internal.geometry;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A profile, whose parameter is v, turned by the angle u about the z axis of a frame. */
public record Revolution(Curve profile, Range used, Frame frame, List<Pole> poles)
    implements Surface {
  /** A point is on the axis if it is nearer than this share of the surface's size. */
  private static final double ON_AXIS = 1e-2;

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
    double size = plain.radius(profile.point(0.5));
    List<Pole> poles =
        DoubleStream.of(used.min(), used.max())
            .mapToObj(v -> new Pole(1, v, profile.curve().point(v)))
            .filter(pole -> plain.radius(pole.point()) < ON_AXIS * size)
            .toList();
    return new Revolution(profile.curve(), used, frame, poles);
  }

  /** A line or an ellipse may cross the axis. Then the face is on the part to one side of it. */
  @Override
  public Surface fittedTo(List<Vec> boundary) {
    Surface best = this;
    double least = Double.POSITIVE_INFINITY;
    for (Arc side : sides(boundary)) {
      Revolution half = of(side, frame);
      double miss = half.miss(boundary);
      if (miss < least / 2 - 1e-6) {
        least = miss;
        best = half;
      }
    }
    return best;
  }

  private List<Arc> sides(List<Vec> boundary) {
    if (profile instanceof Line line && !used.isBounded()) {
      double t = new Line(outward(line.origin()), line.step().across(frame.z())).closest(Vec.ZERO);
      Vec apex = line.point(t);
      double reach = boundary.stream().mapToDouble(apex::distance).max().orElse(0);
      double length = 2 * reach / line.step().length();
      if (radius(apex) < ON_AXIS * Vec.radius(boundary) && reach < 1e3 * Vec.radius(boundary)) {
        return List.of(new Arc(line, t, t + length), new Arc(line, t - length, t));
      }
    } else if (profile instanceof Ellipse ellipse && used.closed()) {
      Frame own = ellipse.frame();
      Vec out = frame.z().cross(own.z());
      double a = ellipse.radiusX() * out.dot(own.x());
      double b = ellipse.radiusY() * out.dot(own.y());
      double half = Math.acos(-out.dot(outward(own.origin())) / Math.hypot(a, b));
      double middle = Math.atan2(b, a);
      if (radius(ellipse.point(middle + half)) < ON_AXIS * Math.hypot(a, b)) {
        var one = new Arc(ellipse, middle - half, middle + half);
        var other = new Arc(ellipse, middle + half, middle - half + Math.TAU);
        return Math.abs(middle) <= half ? List.of(one, other) : List.of(other, one);
      }
    }
    return List.of();
  }

  private Vec outward(Vec point) {
    return point.minus(frame.origin()).across(frame.z());
  }

  private double radius(Vec point) {
    return outward(point).length();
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
        this,
        point,
        near,
        enough,
        () -> SurfaceProjection.sweepSeeds(this, meridian(), point, swept));
  }

  private Curve meridian() {
    return used.isBounded() ? new Isoline(this, 1, 0) : profile;
  }

  private double azimuth(Vec point) {
    Vec local = frame.local(point);
    return Math.atan2(local.y(), local.x());
  }
}
