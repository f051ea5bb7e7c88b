package org.akin.io.brep.internal.step;

import static java.lang.Math.PI;

import java.util.function.Function;

/** One solid for each kind of geometry, with its exact volume. */
enum StepSolids {
  CYLINDER(250 * PI, s -> s.can(s.cylinder(5))),
  SPLINE_WALL(250 * PI, s -> s.can(s.splineWall())),
  SPLINE_EDGES(
      250 * PI,
      s ->
          s.can(
              s.cylinder(5),
              s.closedEdge(s.splineCircle(0), 5, 0),
              s.closedEdge(s.splineCircle(10), 5, 10))),
  EXTRUDED_ELLIPSE(100 * PI, StepSolids::extrudedEllipse),
  REVOLVED_LINE(
      250 * PI,
      s -> s.can(s.revolution(s.add("LINE('',%s,%s)", s.point(0, 5, 3), s.vector(0, 0, 1))))),
  OFFSET_CYLINDER(250 * PI, s -> s.can(s.add("OFFSET_SURFACE('',%s,2.,.F.)", s.cylinder(3)))),
  OFFSET_SPLINE(
      360 * PI,
      s ->
          s.can(
              s.add("OFFSET_SURFACE('',%s,1.,.F.)", s.splineWall()),
              s.circle(6, 0),
              s.circle(6, 10))),
  CONE_TO_APEX(
      1000 * PI / 3,
      s -> funnel(s, s.add("CONICAL_SURFACE('',%s,0.,%s)", s.frame(0, 0, 0), PI / 4))),
  REVOLVED_THROUGH_AXIS(
      1000 * PI / 3,
      s -> funnel(s, s.revolution(s.add("LINE('',%s,%s)", s.point(3, 0, 3), s.vector(-1, 0, -1))))),
  SPHERE(4000 * PI / 3, s -> s.solid(s.ball(10))),
  SPHERE_CAP(
      PI * 16 * 26 / 3, s -> dome(s, s.add("SPHERICAL_SURFACE('',%s,10.)", s.frame(0, 0, 0)))),
  REVOLVED_CIRCLE(PI * 16 * 26 / 3, s -> dome(s, s.revolution(meridian(s)))),
  TORUS(
      2 * PI * PI * 90,
      s -> s.solid(s.face(s.add("TOROIDAL_SURFACE('',%s,10.,3.)", s.frame(0, 0, 0))))),
  THIN_WIRE(
      2 * PI * PI * 4,
      s -> s.solid(s.face(s.add("TOROIDAL_SURFACE('',%s,100.,0.2)", s.frame(0, 0, 0))))),
  APPLE(spindle(3), s -> degenerateTorus(s, "T")),
  LEMON(spindle(-3), s -> degenerateTorus(s, "F")),
  VOID(4 * PI * (1000 - 729) / 3, StepSolids::hollowBall),
  FACETED(27, s -> s.cube(0, 3)),
  SHELL_MODEL(27, s -> s.add("SHELL_BASED_SURFACE_MODEL('',(%s))", s.shell(s.cubeFaces(0, 3)))),
  TESSELLATED(36, StepText::tessellatedTetrahedron);

  final double volume;

  @SuppressWarnings("ImmutableEnumChecker") // The functions keep no state.
  private final Function<StepText, String> writer;

  StepSolids(double volume, Function<StepText, String> writer) {
    this.volume = volume;
    this.writer = writer;
  }

  String text() {
    var step = new StepText();
    step.product("part", writer.apply(step));
    return step.text();
  }

  private static String extrudedEllipse(StepText s) {
    String low = s.add("ELLIPSE('',%s,5.,2.)", s.frame(0, 0, 0));
    String high = s.add("ELLIPSE('',%s,5.,2.)", s.frame(0, 0, 10));
    String wall = s.add("SURFACE_OF_LINEAR_EXTRUSION('',%s,%s)", low, s.vector(0, 0, 1));
    return s.can(wall, s.closedEdge(low, 5, 0), s.closedEdge(high, 5, 10));
  }

  static String funnel(StepText s, String cone) {
    String rim = s.circle(10, 10);
    return s.solid(s.face(cone, s.bound(rim, false)), s.cap(rim, 10, true));
  }

  private static String meridian(StepText s) {
    String frame =
        s.add(
            "AXIS2_PLACEMENT_3D('',%s,%s,%s)",
            s.point(0, 0, 0), s.direction(0, -1, 0), s.direction(1, 0, 0));
    return s.add("CIRCLE('',%s,10.)", frame);
  }

  private static String dome(StepText s, String sphere) {
    String rim = s.circle(8, 6);
    return s.solid(s.face(sphere, s.bound(rim, true)), s.cap(rim, 6, false));
  }

  private static String degenerateTorus(StepText s, String outer) {
    return s.solid(
        s.face(s.add("DEGENERATE_TOROIDAL_SURFACE('',%s,3.,5.,.%s.)", s.frame(0, 0, 0), outer)));
  }

  /** By Pappus, for the part of a circle of radius 5 that lies beyond the axis. */
  private static double spindle(double major) {
    double angle = Math.acos(-major / 5);
    double area = 25 * (angle - Math.sin(angle) * Math.cos(angle));
    return 2 * PI * (major * area + 2 * 125 * Math.pow(Math.sin(angle), 3) / 3);
  }

  private static String hollowBall(StepText s) {
    String inner = s.add("ORIENTED_CLOSED_SHELL('',*,%s,.F.)", s.shell(s.ball(9)));
    return s.add("BREP_WITH_VOIDS('',%s,(%s))", s.shell(s.ball(10)), inner);
  }
}
