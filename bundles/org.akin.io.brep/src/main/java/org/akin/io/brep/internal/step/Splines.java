package org.akin.io.brep.internal.step;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.io.brep.internal.geometry.ControlPoints;
import org.akin.io.brep.internal.geometry.Curve;
import org.akin.io.brep.internal.geometry.Knots;
import org.akin.io.brep.internal.geometry.SplineCurve;
import org.akin.io.brep.internal.geometry.SplineSurface;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Vec;
import org.akin.io.brep.internal.part21.Instance;
import org.akin.io.brep.internal.part21.Parameters;

/** Reads the B-spline curves and surfaces of ISO 10303-42, with stated or implied knots. */
final class Splines {
  private static final double[] NO_WEIGHTS = {};

  private Splines() {}

  static Curve curve(Instance instance, Units units) {
    Parameters spline = instance.declaredBy("B_SPLINE_CURVE", 1);
    List<Vec> points = spline.instances(1).stream().map(units::point).toList();
    double[] weights =
        instance.has("RATIONAL_B_SPLINE_CURVE")
            ? instance.declaredBy("RATIONAL_B_SPLINE_CURVE", 6).numbers(0)
            : NO_WEIGHTS;
    Knots knots;
    if (instance.has("B_SPLINE_CURVE_WITH_KNOTS")) {
      Parameters stated = instance.declaredBy("B_SPLINE_CURVE_WITH_KNOTS", 6);
      knots = stated(spline.integer(0), points.size(), stated.numbers(0), stated.numbers(1));
    } else {
      knots = implied(instance, "_CURVE", spline.integer(0), points.size());
    }
    return new SplineCurve(knots, new ControlPoints(points, weights));
  }

  static Surface surface(Instance instance, Units units) {
    Parameters spline = instance.declaredBy("B_SPLINE_SURFACE", 1);
    Parameters rows = spline.list(2);
    int countU = rows.size();
    int countV = rows.list(0).size();
    List<Vec> points = new ArrayList<>();
    for (int row = 0; row < countU; row++) {
      rows.instances(row).forEach(point -> points.add(units.point(point)));
    }
    double[] weights = NO_WEIGHTS;
    if (instance.has("RATIONAL_B_SPLINE_SURFACE")) {
      Parameters table = instance.declaredBy("RATIONAL_B_SPLINE_SURFACE", 8).list(0);
      weights = table.each(Parameters::numbers).stream().flatMapToDouble(Arrays::stream).toArray();
    }
    var net = new ControlPoints(points, weights);
    if (instance.has("B_SPLINE_SURFACE_WITH_KNOTS")) {
      Parameters stated = instance.declaredBy("B_SPLINE_SURFACE_WITH_KNOTS", 8);
      return new SplineSurface(
          stated(spline.integer(0), countU, stated.numbers(0), stated.numbers(2)),
          stated(spline.integer(1), countV, stated.numbers(1), stated.numbers(3)),
          net);
    }
    return new SplineSurface(
        implied(instance, "_SURFACE", spline.integer(0), countU),
        implied(instance, "_SURFACE", spline.integer(1), countV),
        net);
  }

  private static Knots stated(int degree, int count, double[] multiplicities, double[] values) {
    if (values.length != multiplicities.length
        || Arrays.stream(multiplicities).anyMatch(m -> m < 0 || m > Knots.HIGHEST_DEGREE + 1)
        || Arrays.stream(multiplicities).sum() != count + degree + 1.0) {
      throw new AkinException("a B-spline's knots do not match its control points");
    }
    DoubleStream.Builder knots = DoubleStream.builder();
    for (int i = 0; i < values.length; i++) {
      for (int repeat = 0; repeat < multiplicities[i]; repeat++) {
        knots.add(values[i]);
      }
    }
    return new Knots(degree, knots.build().toArray());
  }

  private static Knots implied(Instance instance, String kind, int degree, int count) {
    int valid = Math.clamp(degree, 1, Knots.HIGHEST_DEGREE);
    IntStream uniform = IntStream.rangeClosed(-valid, count);
    IntStream knots;
    if (instance.has("UNIFORM" + kind)) {
      knots = uniform;
    } else if (instance.has("BEZIER" + kind)) {
      knots = uniform.map(i -> Math.ceilDiv(Math.max(0, Math.min(i, count - valid)), valid));
    } else {
      knots = uniform.map(i -> Math.max(0, Math.min(i, count - valid)));
    }
    return new Knots(degree, knots.asDoubleStream().toArray());
  }
}
