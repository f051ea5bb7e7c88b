package org.akin.io.brep.internal.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A B-spline surface, rational or not. Whether it is closed, and which sides are poles, is measured
 * rather than taken from its file. It is for one thread.
 */
public final class SplineSurface implements Surface {
  private static final int SIDE_SAMPLES = 7;
  private static final int MOST_SEEDS = 40_000;

  private final Knots knotsU;
  private final Knots knotsV;
  private final double[] coordinates;
  private final double[] basisU;
  private final double[] basisV;
  private final double[] rows;
  private final Range[] ranges;
  private final List<Pole> poles = new ArrayList<>();
  private @Nullable Seeds seeds;

  private record Seeds(double[] u, double[] v, double[] points) {}

  /** Joins two bases to their control points, among which v runs fastest. */
  public SplineSurface(Knots knotsU, Knots knotsV, ControlPoints points) {
    this.knotsU = knotsU;
    this.knotsV = knotsV;
    coordinates = points.coordinates((long) knotsU.count() * knotsV.count());
    basisU = new double[2 * (knotsU.degree() + 1)];
    basisV = new double[2 * (knotsV.degree() + 1)];
    rows = new double[8 * (knotsU.degree() + 1)];
    ranges = new Range[] {knotsU.range(false), knotsV.range(false)};
    boolean closedU = examineSides(0, points.resolution());
    boolean closedV = examineSides(1, points.resolution());
    ranges[0] = knotsU.range(closedU);
    ranges[1] = knotsV.range(closedV);
  }

  /** Notes the poles at the two ends of an axis, and returns whether those ends meet. */
  private boolean examineSides(int axis, double resolution) {
    List<Vec> low = side(axis, ranges[axis].min());
    List<Vec> high = side(axis, ranges[axis].max());
    double width = Math.max(spread(low), spread(high));
    double depth = 0;
    double gap = 0;
    List<Vec> middle = side(axis, ranges[axis].at(0.5));
    for (int i = 0; i < SIDE_SAMPLES; i++) {
      gap = Math.max(gap, low.get(i).distance(high.get(i)));
      depth = Math.max(depth, low.get(i).distance(middle.get(i)));
    }
    // A long, thin strip has short sides that are no poles, and long sides that do not meet.
    double collapsed = Math.min(resolution, 0.01 * Math.max(width, spread(middle)));
    if (spread(low) < collapsed) {
      poles.add(new Pole(axis, ranges[axis].min(), low.getFirst()));
    }
    if (spread(high) < collapsed) {
      poles.add(new Pole(axis, ranges[axis].max(), high.getFirst()));
    }
    return gap < 0.02 * depth && width >= collapsed;
  }

  private List<Vec> side(int axis, double value) {
    return IntStream.range(0, SIDE_SAMPLES)
        .mapToObj(i -> point(Uv.of(axis, value, ranges[1 - axis].at(i / (SIDE_SAMPLES - 1.0)))))
        .toList();
  }

  private static double spread(List<Vec> points) {
    return points.stream().mapToDouble(points.getFirst()::distance).max().orElse(0);
  }

  @Override
  public Vec point(Uv at) {
    blendRows(at, false);
    return Homogeneous.sum(rows, 0, basisU, 0, knotsU.degree() + 1).point();
  }

  @Override
  public Jet jet(Uv at) {
    blendRows(at, true);
    int order = knotsU.degree() + 1;
    Homogeneous point = Homogeneous.sum(rows, 0, basisU, 0, order);
    return new Jet(
        point.point(),
        Homogeneous.sum(rows, 0, basisU, order, order).derivativeAt(point),
        Homogeneous.sum(rows, order, basisU, 0, order).derivativeAt(point));
  }

  /** Evaluates each row of control points at v, and after those their derivatives. */
  private void blendRows(Uv at, boolean derivatives) {
    int firstU = knotsU.evaluate(ranges[0].confine(at.u()), basisU);
    int firstV = knotsV.evaluate(ranges[1].confine(at.v()), basisV);
    int orderU = knotsU.degree() + 1;
    int orderV = knotsV.degree() + 1;
    for (int i = 0; i < orderU; i++) {
      int first = (firstU + i) * knotsV.count() + firstV;
      Homogeneous.sum(coordinates, first, basisV, 0, orderV).store(rows, i);
      if (derivatives) {
        Homogeneous.sum(coordinates, first, basisV, orderV, orderV).store(rows, orderU + i);
      }
    }
  }

  @Override
  public Range range(int axis) {
    return ranges[axis];
  }

  @Override
  public double[] breaks(int axis) {
    return (axis == 0 ? knotsU : knotsV).breaks();
  }

  @Override
  public List<Pole> poles() {
    return poles;
  }

  @Override
  public Uv closest(Vec point, @Nullable Uv near, double enough) {
    return SurfaceProjection.search(this, point, near, enough, () -> nearestSeeds(point));
  }

  private List<Uv> nearestSeeds(Vec target) {
    if (seeds == null) {
      seeds = sample();
    }
    double[] u = seeds.u;
    double[] v = seeds.v;
    double[] points = seeds.points;
    var nearest = new Nearest(SurfaceProjection.SEEDS);
    for (int i = 0; i < points.length; i += 3) {
      Vec offset = new Vec(points[i], points[i + 1], points[i + 2]).minus(target);
      nearest.offer(i / 3, offset.dot(offset));
    }
    return Arrays.stream(nearest.indices())
        .mapToObj(i -> new Uv(u[i / v.length], v[i % v.length]))
        .toList();
  }

  /** Samples between the ends, never on them, since no step leads away from a pole. */
  private Seeds sample() {
    double wanted = 16.0 * breaks(0).length * breaks(1).length;
    double share = Math.min(1, Math.sqrt(MOST_SEEDS / wanted));
    double[] u = midpoints(0, share);
    double[] v = midpoints(1, share);
    var points = new double[3 * u.length * v.length];
    for (int i = 0; i < points.length; i += 3) {
      Vec point = point(new Uv(u[i / 3 / v.length], v[i / 3 % v.length]));
      points[i] = point.x();
      points[i + 1] = point.y();
      points[i + 2] = point.z();
    }
    return new Seeds(u, v, points);
  }

  private double[] midpoints(int axis, double share) {
    int most = Math.max(12, (int) (4 * share * breaks(axis).length));
    double[] samples = CurveProjection.samples(ranges[axis], breaks(axis), most);
    return IntStream.range(1, samples.length)
        .mapToDouble(i -> (samples[i - 1] + samples[i]) / 2)
        .toArray();
  }
}
