package org.akin.io.brep.internal.iges;

import static java.lang.Math.PI;

import java.util.function.Consumer;
import java.util.function.IntFunction;

/** One solid for each kind of entity, with its exact volume. */
enum IgesSolids {
  WHOLE_SURFACES(8, s -> s.looseCube(0, 2)),
  MANIFOLD_SOLID(27, s -> s.solidCube(3)),
  VOID(
      64 - 8,
      s -> {
        s.looseCube(1, 3);
        s.looseCube(0, 4);
      }),
  REVOLUTION(
      250 * PI,
      s -> can(s, () -> s.free(120, s.axis(), s.piece(110, 0, 5, 0, 0, 5, 10), 0, 2 * PI))),
  RULED(250 * PI, s -> can(s, () -> s.free(118, s.circle(5, 0), s.circle(5, 10), 0, 0))),
  OFFSET(
      250 * PI,
      s -> can(s, () -> s.free(140, -1, 0, 0, 2, s.piece(122, s.circle(3, 0), 3, 0, 10)))),
  BOUNDED_CYLINDER(250 * PI, s -> can(s, () -> boundedCylinder(s))),
  TRIMMED_IN_PARAMETERS(250 * PI, s -> can(s, () -> trimmedInParameters(s))),
  ELLIPSE(100 * PI, IgesSolids::ellipticCan),
  PARABOLA(40.0 / 3, s -> arch(s, z -> s.piece(104, 1, 0, 0, 0, -1, 0, z, -1, 1, 1, 1))),
  CUBIC_SPLINE(
      40.0 / 3,
      s -> arch(s, z -> s.piece(112, 3, 2, 3, 1, 0, 2, -1, 1, 0, 0, 1, -2, 1, 0, z, 0, 0, 0))),
  B_SPLINE(
      40.0 / 3,
      s ->
          arch(
              s,
              z -> s.piece(126, "2,2,1,0,1,0,0,0,0,1,1,1,1,1,1,-1,1", z, 0, -1, z, 1, 1, z, 0, 1))),
  HYPERBOLA(
      10 * (2 * Math.sqrt(2) - Math.sqrt(2) - Math.log(1 + Math.sqrt(2))),
      s ->
          arch(
              s,
              z -> s.piece(104, -1, 0, 1, 0, 0, -1, z, -1, Math.sqrt(2), 1, Math.sqrt(2)),
              Math.sqrt(2))),
  SPHERE(
      4000 * PI / 3,
      s ->
          s.free(
              120,
              s.piece(110, 0, 0, 0, 1, 0, 0),
              s.piece(100, 0, 0, 0, 10, 0, -10, 0),
              0,
              2 * PI));

  final double volume;

  @SuppressWarnings("ImmutableEnumChecker") // The functions keep no state.
  private final Consumer<IgesText> writer;

  IgesSolids(double volume, Consumer<IgesText> writer) {
    this.volume = volume;
    this.writer = writer;
  }

  String text(int unitFlag) {
    var iges = new IgesText();
    writer.accept(iges);
    return iges.text(unitFlag);
  }

  private static void can(IgesText s, Runnable wall) {
    wall.run();
    s.cap(0, s.circle(5, 0));
    s.cap(10, s.circle(5, 10));
  }

  private static void boundedCylinder(IgesText s) {
    int wall = s.piece(192, s.piece(116, 0, 0, 0), s.piece(123, 0, 0, 1), 5);
    IntFunction<Integer> rim = z -> s.piece(141, 0, 1, wall, 1, s.circle(5, z), z == 0 ? 1 : 2, 0);
    s.free(143, 0, wall, 2, rim.apply(0), rim.apply(10));
  }

  private static void trimmedInParameters(IgesText s) {
    int wall = s.piece(120, s.axis(), s.piece(110, 5, 0, 0, 5, 0, 20), 0, 2 * PI);
    int drawn = s.piece(106, 1, 5, 0, 0, 0, 0, 2 * PI, 0.5, 2 * PI, 0.5, 0, 0, 0);
    s.free(144, wall, 1, 0, s.piece(142, 0, wall, drawn, 0, 1));
  }

  private static void ellipticCan(IgesText s) {
    IntFunction<Integer> rim = z -> s.piece(104, 4, 0, 25, 0, 0, -100, z, 5, 0, 5, 0);
    s.free(122, rim.apply(0), 5, 0, 10);
    s.cap(0, rim.apply(0));
    s.cap(10, rim.apply(10));
  }

  private static void arch(IgesText s, IntFunction<Integer> curve) {
    arch(s, curve, 1);
  }

  /** Adds the prism between a curve from x = -1 to 1 and the line that joins its ends at some y. */
  private static void arch(IgesText s, IntFunction<Integer> curve, double y) {
    IntFunction<Integer> line = z -> s.piece(110, -1, y, z, 1, y, z);
    s.free(122, curve.apply(0), -1, y, 10);
    s.free(122, line.apply(0), -1, y, 10);
    s.cap(0, s.piece(102, 2, curve.apply(0), line.apply(0)));
    s.cap(10, s.piece(102, 2, curve.apply(10), line.apply(10)));
  }
}
