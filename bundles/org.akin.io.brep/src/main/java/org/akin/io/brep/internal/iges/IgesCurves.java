package org.akin.io.brep.internal.iges;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Transform;
import org.akin.io.Limit;
import org.akin.io.brep.internal.assembly.Descent;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.CompositeCurve;
import org.akin.io.brep.internal.geometry.ControlPoints;
import org.akin.io.brep.internal.geometry.Ellipse;
import org.akin.io.brep.internal.geometry.Frame;
import org.akin.io.brep.internal.geometry.Knots;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.SplineCurve;
import org.akin.io.brep.internal.geometry.Vec;

/** Reads the curve entities of IGES 5.3, section 4, as chains of arcs. */
final class IgesCurves {
  private final IgesFile file;
  private final Descent descent = new Descent("a curve is defined by itself");
  private final Map<Placed, List<Arc>> read = new HashMap<>();

  /** An entity with the map from its own coordinates to the wanted ones. */
  record Placed(Entity entity, Transform map) {}

  IgesCurves(IgesFile file) {
    this.file = file;
  }

  /** Returns a curve as one arc. */
  Arc arc(Entity entity, Transform outer) {
    List<Arc> arcs = arcs(entity, outer);
    return arcs.size() == 1 ? arcs.getFirst() : Arc.whole(new CompositeCurve(arcs));
  }

  /** Returns the pieces of a curve, in order. */
  List<Arc> arcs(Entity entity, Transform outer) {
    Transform map = file.placement(entity, outer);
    if (read.size() > 8L * file.entities().size() + 1000) {
      throw new AkinException("its curves are placed in too many ways");
    }
    return descent.once(read, new Placed(entity, map), () -> parse(entity, map));
  }

  private List<Arc> parse(Entity entity, Transform map) {
    Fields fields = file.fields(entity);
    return switch (entity.type()) {
      case 100 -> List.of(circle(fields, map));
      case 102 -> composite(entity, map);
      case 104 -> List.of(Conics.arc(fields, map));
      case 106 -> polyline(fields, map);
      case 110 ->
          List.of(Arc.straight(fields.point(1).transformed(map), fields.point(4).transformed(map)));
      case 112 -> List.of(cubics(fields, map));
      case 116, 132 -> List.of();
      case 126 -> List.of(spline(fields, map));
      case 142 -> arcs(file.target(entity, 4), map);
      default -> throw entity.unsupported("a curve");
    };
  }

  private List<Arc> composite(Entity entity, Transform map) {
    List<Arc> arcs = new ArrayList<>();
    for (Entity piece : file.targets(entity, 2, file.fields(entity).count(1))) {
      arcs.addAll(arcs(piece, map));
      Limit.CORNERS.check(arcs.size());
    }
    return arcs;
  }

  private static Arc circle(Fields fields, Transform map) {
    var centre = new Vec(fields.number(2), fields.number(3), fields.number(1));
    Vec start = new Vec(fields.number(4), fields.number(5), centre.z()).minus(centre);
    Vec end = new Vec(fields.number(6), fields.number(7), centre.z()).minus(centre);
    double radius = start.length() * map.scale();
    Frame frame = new Frame(centre, Vec.X, Vec.Y, Vec.Z).transformed(map);
    double from = Range.TURN.confine(Math.atan2(start.y(), start.x()));
    double to = start.distance(end) < 1e-7 * start.length() ? from : Math.atan2(end.y(), end.x());
    return Arc.between(new Ellipse(frame, radius, radius), from, to, true);
  }

  private static List<Arc> polyline(Fields fields, Transform map) {
    int kind = fields.integer(1);
    List<Arc> segments = new ArrayList<>();
    Vec last = Vec.ZERO;
    for (int i = 0; i < fields.count(2); i++) {
      Vec local =
          kind == 1
              ? new Vec(fields.number(4 + 2 * i), fields.number(5 + 2 * i), fields.number(3))
              : fields.point(3 + (kind == 2 ? 3 : 6) * i);
      Vec point = local.transformed(map);
      if (i > 0) {
        segments.add(Arc.straight(last, point));
      }
      last = point;
    }
    return segments;
  }

  /** Each cubic polynomial of a parametric spline becomes a Bezier span. */
  private static Arc cubics(Fields fields, Transform map) {
    int count = fields.count(4);
    double[] breaks = fields.numbers(5, count + 1L);
    List<Vec> points = new ArrayList<>();
    for (int span = 0; span < count; span++) {
      double[] c = fields.numbers(6 + count + 12 * span, 12);
      double length = breaks[span + 1] - breaks[span];
      IntFunction<Vec> term = k -> new Vec(c[k], c[4 + k], c[8 + k]).times(Math.pow(length, k));
      Vec start = term.apply(0);
      if (span == 0) {
        points.add(start);
      }
      points.add(start.plus(1 / 3.0, term.apply(1)));
      points.add(start.plus(2 / 3.0, term.apply(1)).plus(1 / 3.0, term.apply(2)));
      points.add(start.plus(term.apply(1)).plus(term.apply(2)).plus(term.apply(3)));
    }
    double[] knots =
        IntStream.rangeClosed(-1, 3 * count + 3)
            .mapToDouble(i -> breaks[Math.clamp(i / 3, 0, count)])
            .toArray();
    return Arc.whole(new SplineCurve(new Knots(3, knots), placed(points, new double[0], map)));
  }

  private static Arc spline(Fields fields, Transform map) {
    int count = fields.count(1) + 1;
    int degree = fields.count(2);
    int weights = 8 + count + degree;
    var curve =
        new SplineCurve(
            new Knots(degree, fields.numbers(7, count + degree + 1L)),
            placed(fields.points(weights + count, count), fields.numbers(weights, count), map));
    Range used = within(curve.range(), fields, weights + 4 * count);
    return new Arc(curve, used.min(), used.max());
  }

  /** Returns the part of a spline's range that two parameters state, or all of it if they don't. */
  static Range within(Range whole, Fields fields, int first) {
    double from = Math.max(whole.min(), fields.number(first));
    double to = Math.min(whole.max(), fields.number(first + 1));
    return from < to ? Range.spanning(from, to) : whole;
  }

  static ControlPoints placed(List<Vec> points, double[] weights, Transform map) {
    return new ControlPoints(points.stream().map(p -> p.transformed(map)).toList(), weights);
  }
}
