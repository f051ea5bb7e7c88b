package org.akin.io.brep.internal.step;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.akin.io.Limit;
import org.akin.io.brep.internal.assembly.Descent;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.CompositeCurve;
import org.akin.io.brep.internal.geometry.Cone;
import org.akin.io.brep.internal.geometry.Curve;
import org.akin.io.brep.internal.geometry.Ellipse;
import org.akin.io.brep.internal.geometry.Extrusion;
import org.akin.io.brep.internal.geometry.Frame;
import org.akin.io.brep.internal.geometry.Hyperbola;
import org.akin.io.brep.internal.geometry.Line;
import org.akin.io.brep.internal.geometry.OffsetSurface;
import org.akin.io.brep.internal.geometry.Parabola;
import org.akin.io.brep.internal.geometry.Plane;
import org.akin.io.brep.internal.geometry.Revolution;
import org.akin.io.brep.internal.geometry.SplineCurve;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.SurfaceCurve;
import org.akin.io.brep.internal.geometry.Torus;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.part21.Instance;
import org.akin.io.brep.internal.part21.Parameters;

/** Reads the curves and surfaces of ISO 10303-42, in the units of one representation. */
final class StepGeometry {
  /** The units of a curve that is drawn in a parameter plane. */
  private static final Units PLAIN = new Units(1, 1);

  private final Units units;
  private final Descent descent;
  private final Map<Long, Curve> curves = new HashMap<>();
  private final Map<Long, Surface> surfaces = new HashMap<>();

  StepGeometry(Units units) {
    this(units, new Descent("its geometry is defined by itself"));
  }

  private StepGeometry(Units units, Descent descent) {
    this.units = units;
    this.descent = descent;
  }

  /** Returns the curve that an attribute refers to, with any trimming taken off. */
  Curve curve(Parameters owner, int index) {
    return descent.once(curves, owner.reference(index), () -> readCurve(owner.instance(index)));
  }

  private Curve readCurve(Instance curve) {
    return switch (curve.type()) {
      case "LINE" -> new Line(units.point(curve.instance(1)), units.step(curve.instance(2)));
      case "CIRCLE" -> new Ellipse(frame(curve), length(curve, 2), length(curve, 2));
      case "ELLIPSE" -> new Ellipse(frame(curve), length(curve, 2), length(curve, 3));
      case "HYPERBOLA" -> new Hyperbola(frame(curve), length(curve, 2), length(curve, 3));
      case "PARABOLA" -> new Parabola(frame(curve), length(curve, 2));
      case "POLYLINE" ->
          SplineCurve.polyline(curve.instances(1).stream().map(units::point).toList());
      case "B_SPLINE_CURVE_WITH_KNOTS", "BEZIER_CURVE", "UNIFORM_CURVE", "QUASI_UNIFORM_CURVE" ->
          Splines.curve(curve, units);
      case "SURFACE_CURVE", "SEAM_CURVE", "INTERSECTION_CURVE", "BOUNDED_SURFACE_CURVE" ->
          curve(curve, 1);
      case "TRIMMED_CURVE" -> new CompositeCurve(List.of(trimmed(curve)));
      case "COMPOSITE_CURVE",
          "COMPOSITE_CURVE_ON_SURFACE",
          "BOUNDARY_CURVE",
          "OUTER_BOUNDARY_CURVE" ->
          composite(curve);
      case "PCURVE", "BOUNDED_PCURVE" -> onSurface(curve);
      default -> {
        if (curve.has("B_SPLINE_CURVE")) {
          yield Splines.curve(curve, units);
        }
        if (curve.has("SURFACE_CURVE")) {
          yield curve(curve.declaredBy("SURFACE_CURVE", 1), 0);
        }
        throw curve.unsupported("a curve");
      }
    };
  }

  /** Returns the pieces of a bounded curve, in its direction. */
  List<Arc> arcs(Parameters owner, int index) {
    Curve curve = curve(owner, index);
    return curve instanceof CompositeCurve composite ? composite.arcs() : List.of(Arc.whole(curve));
  }

  private Curve composite(Instance curve) {
    List<Arc> arcs = new ArrayList<>();
    for (Instance segment : curve.instances(1)) {
      List<Arc> parent = arcs(segment, 2);
      arcs.addAll(segment.flag(1) ? parent : Arc.reversed(parent));
      Limit.CORNERS.check(arcs.size());
    }
    return new CompositeCurve(arcs);
  }

  private Arc trimmed(Instance curve) {
    Curve basis = curve(curve, 1);
    return Arc.between(
        basis, trim(basis, curve.list(2)), trim(basis, curve.list(3)), curve.flag(4));
  }

  /** A point is preferred to a parameter, whose unit exporters often get wrong. */
  private double trim(Curve basis, Parameters choices) {
    for (int i = 0; i < choices.size(); i++) {
      if (choices.isReference(i)) {
        return basis.closest(units.point(choices.instance(i)));
      }
    }
    return choices.number(0) * (basis instanceof Ellipse ? units.angle() : 1);
  }

  private Curve onSurface(Instance pcurve) {
    Surface surface = surface(pcurve, 1);
    Curve drawn = new StepGeometry(PLAIN, descent).curve(pcurve.instance(2).list(1), 0);
    return new SurfaceCurve(surface, drawn, parameterUnits(surface));
  }

  /** Returns the size of the file's unit of each parameter, in this reader's parameters. */
  Uv parameterUnits(Surface surface) {
    return switch (surface) {
      case Plane _ -> new Uv(units.length(), units.length());
      case Cone _ -> new Uv(units.angle(), units.length());
      case Torus _ -> new Uv(units.angle(), units.angle());
      case Revolution r ->
          new Uv(units.angle(), r.profile() instanceof Ellipse ? units.angle() : 1);
      case Extrusion e -> new Uv(e.profile() instanceof Ellipse ? units.angle() : 1, 1);
      case OffsetSurface offset -> parameterUnits(offset.base());
      default -> new Uv(1, 1);
    };
  }

  /** Returns the surface that an attribute refers to, with any trimming taken off. */
  Surface surface(Parameters owner, int index) {
    return descent.once(surfaces, owner.reference(index), () -> readSurface(owner.instance(index)));
  }

  private Surface readSurface(Instance surface) {
    return switch (surface.type()) {
      case "PLANE" -> new Plane(frame(surface));
      case "CYLINDRICAL_SURFACE" -> new Cone(frame(surface), length(surface, 2), 0);
      case "CONICAL_SURFACE" -> new Cone(frame(surface), length(surface, 2), slope(surface));
      case "SPHERICAL_SURFACE" -> new Torus(frame(surface), 0, Math.abs(length(surface, 2)));
      case "TOROIDAL_SURFACE", "DEGENERATE_TOROIDAL_SURFACE" -> {
        double major = surface.flag(4) ? length(surface, 2) : -length(surface, 2);
        yield new Torus(frame(surface), major, Math.abs(length(surface, 3)));
      }
      case "SURFACE_OF_LINEAR_EXTRUSION" ->
          new Extrusion(profile(surface), units.step(surface.instance(2)));
      case "SURFACE_OF_REVOLUTION" ->
          Revolution.of(profile(surface), units.frame(surface.instance(2)));
      case "OFFSET_SURFACE" -> OffsetSurface.of(surface(surface, 1), length(surface, 2));
      case "RECTANGULAR_TRIMMED_SURFACE", "CURVE_BOUNDED_SURFACE" -> surface(surface, 1);
      case "B_SPLINE_SURFACE_WITH_KNOTS",
          "BEZIER_SURFACE",
          "UNIFORM_SURFACE",
          "QUASI_UNIFORM_SURFACE" ->
          Splines.surface(surface, units);
      default -> {
        if (surface.has("B_SPLINE_SURFACE")) {
          yield Splines.surface(surface, units);
        }
        throw surface.unsupported("a surface");
      }
    };
  }

  /**
   * No cone opens by more than a right angle, so a larger number is in degrees, whatever the unit.
   */
  private double slope(Instance cone) {
    double angle = cone.number(3) * units.angle();
    return Math.tan(Math.abs(angle) > Math.PI / 2 + 1e-6 ? Math.toRadians(cone.number(3)) : angle);
  }

  /** Sweeps of curves on other sweeps could nest so that one point takes exponential work. */
  private Curve profile(Instance sweep) {
    Curve profile = curve(sweep, 1);
    if (liesOnSurface(profile)) {
      throw sweep.unsupported("a sweep of a curve in space");
    }
    return profile;
  }

  private static boolean liesOnSurface(Curve curve) {
    return curve instanceof CompositeCurve composite
        ? composite.arcs().stream().map(Arc::curve).anyMatch(StepGeometry::liesOnSurface)
        : curve instanceof SurfaceCurve;
  }

  private Frame frame(Instance placed) {
    return units.frame(placed.instance(1));
  }

  private double length(Instance owner, int index) {
    return owner.number(index) * units.length();
  }
}
