package org.akin.io.brep.internal.tessellation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.geometry.MassProperties;
import org.akin.geometry.Transforms;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.Cone;
import org.akin.io.brep.internal.geometry.ControlPoints;
import org.akin.io.brep.internal.geometry.Ellipse;
import org.akin.io.brep.internal.geometry.Frame;
import org.akin.io.brep.internal.geometry.Isoline;
import org.akin.io.brep.internal.geometry.Knots;
import org.akin.io.brep.internal.geometry.Plane;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.SplineSurface;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.SurfaceCurve;
import org.akin.io.brep.internal.geometry.Torus;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;
import org.akin.io.brep.internal.topology.Body;
import org.akin.io.brep.internal.topology.Face;
import org.akin.io.brep.internal.topology.Loop;
import org.akin.io.brep.internal.topology.Shell;
import org.junit.jupiter.api.Test;

class TessellatorTest {
  private static final Frame ORIGIN = Frame.of(Vec.ZERO, Vec.Z, Vec.X);

  private static Shape mesh(Surface surface, List<Loop> loops) {
    var shell = new Shell(List.of(new Face("1", surface, true, loops)));
    Shape shape =
        Tessellator.tessellate(new Body(List.of(shell), false, List.of()), Cancellation.NONE);
    assertEquals(List.of(), shape.faults());
    return shape;
  }

  private static double area(Shape shape) {
    return MassProperties.of(shape.mesh()).area();
  }

  private static Vec corner(Mesh mesh, int corner) {
    int at = 3 * mesh.indices()[corner];
    return new Vec(mesh.positions()[at], mesh.positions()[at + 1], mesh.positions()[at + 2]);
  }

  /** Returns a clockwise loop whose parameters lie on an ellipse. */
  private static Loop hole(Surface surface, double u, double v, double radiusU, double radiusV) {
    var drawn = new Ellipse(Frame.of(new Vec(u, v, 0), Vec.Z, Vec.X), radiusU, radiusV);
    return Loop.of(List.of(Arc.whole(new SurfaceCurve(surface, drawn, new Uv(1, 1))).reversed()));
  }

  private static Loop round(Surface surface, double v, boolean forward) {
    Loop loop = Loop.of(List.of(Arc.whole(new Isoline(surface, 0, v))));
    return forward ? loop : loop.reversed();
  }

  private static Surface hills(Random random) {
    List<Vec> points =
        IntStream.range(0, 36)
            .mapToObj(i -> new Vec(Math.floorDiv(i, 6), i % 6, random.nextDouble()))
            .toList();
    var knots = new Knots(3, new double[] {0, 0, 0, 0, 1, 1.5, 3, 3, 3, 3});
    return new SplineSurface(
        knots, knots, new ControlPoints(points, random.doubles(36, 0.7, 1.5).toArray()));
  }

  @Property(tries = 24, seed = "1")
  void noTriangleIsFartherFromTheSurfaceThanItsError(@ForAll Random random) {
    Surface surface =
        switch (random.nextInt(3)) {
          case 0 -> new Cone(ORIGIN, 5, random.nextDouble());
          case 1 -> new Torus(ORIGIN, 10, random.nextDouble(0.2, 6));
          default -> hills(random);
        };
    Range span = Range.spanning(0, 3);
    Shape shape =
        mesh(surface, List.of(Loop.around(surface, span, span), hole(surface, 1.4, 1.7, 0.8, 0.5)));
    float[] bounds = shape.chordError().bounds();
    for (int sample = 0; sample < 2000; sample++) {
      int triangle = random.nextInt(bounds.length);
      double first = random.nextDouble();
      double second = (1 - first) * random.nextDouble();
      Vec point =
          corner(shape.mesh(), 3 * triangle)
              .times(1 - first - second)
              .plus(first, corner(shape.mesh(), 3 * triangle + 1))
              .plus(second, corner(shape.mesh(), 3 * triangle + 2));
      assertTrue(surface.miss(List.of(point)) <= bounds[triangle] + 2e-6);
    }
    assertTrue(shape.chordError().largest() < 1e-3 * shape.mesh().box().diagonal());
  }

  @Test
  void onAPlaneOnlyTheTrianglesAlongACurvedEdgeHaveAnError() {
    var plane = new Plane(ORIGIN);
    Range span = Range.spanning(-9, 9);
    Loop circle = Loop.of(List.of(Arc.whole(new Ellipse(ORIGIN, 5, 5))));
    Shape shape = mesh(plane, List.of(Loop.around(plane, span, span), circle));
    int segments = shape.mesh().vertexCount() - 4;
    float[] bounds = shape.chordError().bounds();
    assertEquals(segments, IntStream.range(0, bounds.length).filter(i -> bounds[i] > 0).count());
    assertEquals(5 * (1 - Math.cos(Math.PI / segments)), shape.chordError().largest(), 1e-7);
  }

  @Property(tries = 10, seed = "2")
  void placementChangesNoTriangle(@ForAll Random random) {
    Transform move = Transforms.randomRotation(random).then(Transform.translation(70, -20, 300));
    List<Shape> shapes = new ArrayList<>();
    for (Frame frame : List.of(ORIGIN, ORIGIN.transformed(move))) {
      var torus = new Torus(frame, 10, 3);
      shapes.add(
          mesh(
              torus,
              List.of(
                  round(torus, 0.3, true), round(torus, 2, false), hole(torus, 1, 1, 0.3, 0.4))));
    }
    assertEquals(shapes.get(0).mesh().triangleCount(), shapes.get(1).mesh().triangleCount());
    assertEquals(area(shapes.get(0)), area(shapes.get(1)), 1e-5 * area(shapes.get(0)));
  }

  @Test
  void aTubeIsCutOpenBetweenStaggeredHoles() {
    var tube = new Cone(ORIGIN, 10, 0);
    List<Loop> loops = new ArrayList<>(List.of(round(tube, 0, true), round(tube, 50, false)));
    for (int row = 1; row < 10; row++) {
      for (int i = 0; i < 10; i++) {
        loops.add(hole(tube, Math.TAU * (i + row / 2.0) / 10, 5 * row, 0.2, 2));
      }
    }
    double exact = Math.PI * (1000 - 90 * 4);
    assertEquals(exact, area(mesh(tube, loops)), 0.01 * exact);
  }

  @Test
  void aTorusMayHaveNothingButAHole() {
    var torus = new Torus(ORIGIN, 10, 3);
    double exact = Math.TAU * Math.TAU * 30;
    double rest = area(mesh(torus, List.of(hole(torus, 0, 0, 0.3, 1))));
    double patch = area(mesh(torus, List.of(hole(torus, 0, 0, 0.3, 1).reversed())));
    assertTrue(patch < 0.05 * exact);
    assertEquals(exact, rest + patch, 0.005 * exact);
  }

  @Test
  void aSheetMayHaveAThousandHoles() {
    var plane = new Plane(ORIGIN);
    List<Loop> loops =
        new ArrayList<>(
            List.of(Loop.around(plane, Range.spanning(-1, 40), Range.spanning(-1, 25))));
    IntStream.range(0, 1000)
        .forEach(i -> loops.add(hole(plane, i % 40, Math.floorDiv(i, 40), 0.2, 0.2)));
    assertEquals(41 * 26 - 40 * Math.PI, area(mesh(plane, loops)), 2);
  }

  @Test
  void edgesAreRefinedUntilAThinRingHasRoom() {
    var plane = new Plane(ORIGIN);
    Loop outer = Loop.of(List.of(Arc.whole(new Ellipse(ORIGIN, 50, 50))));
    Loop inner =
        Loop.of(List.of(new Arc(new Ellipse(ORIGIN, 49.99, 49.99), 0.03, 0.03 - Math.TAU)));
    double exact = Math.PI * (50 * 50 - 49.99 * 49.99);
    assertEquals(exact, area(mesh(plane, List.of(outer, inner))), 0.01 * exact);
  }

  @Test
  void aBoundaryThatCrossesItselfByRoundingIsMended() {
    List<Vec> points =
        List.of(
            Vec.ZERO,
            new Vec(10.001, 0, 0),
            new Vec(10, -0.001, 0),
            new Vec(10, 10, 0),
            new Vec(0, 10, 0));
    List<Arc> arcs =
        IntStream.range(0, 5)
            .mapToObj(i -> Arc.straight(points.get(i), points.get((i + 1) % 5)))
            .toList();
    assertEquals(100, area(mesh(new Plane(ORIGIN), List.of(Loop.of(arcs)))), 0.05);
  }
}
