package org.akin.samples.internal;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.akin.api.Transform;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A closed loop of points. Each is made in the plane z = 0, counter-clockwise from above. */
record Ring(List<Vector3dc> points) {
  /** Returns the polygon through these x and y. */
  static Ring polygon(double... xy) {
    return new Ring(
        IntStream.range(0, xy.length / 2)
            .<Vector3dc>mapToObj(i -> new Vector3d(xy[2 * i], xy[2 * i + 1], 0))
            .toList());
  }

  /** Returns a curve round the origin, given its radius at each angle. */
  static Ring polar(int segments, DoubleUnaryOperator radius) {
    var xy = new double[2 * segments];
    for (int i = 0; i < segments; i++) {
      double angle = Math.TAU * i / segments;
      xy[2 * i] = radius.applyAsDouble(angle) * StrictMath.cos(angle);
      xy[2 * i + 1] = radius.applyAsDouble(angle) * StrictMath.sin(angle);
    }
    return polygon(xy);
  }

  static Ring circle(int segments, double diameter) {
    return polar(segments, _ -> diameter / 2);
  }

  /** Returns a hexagon with a point at each angle of a circle's, so that walls can join the two. */
  static Ring hexagon(int segments, double acrossFlats) {
    double side = Math.TAU / 6;
    return polar(segments, angle -> acrossFlats / 2 / StrictMath.cos(angle % side - side / 2));
  }

  /** Returns a slot along x, whose round ends have their centres {@code travel} apart. */
  static Ring slot(int segments, double width, double travel) {
    int half = segments / 2;
    var xy = new double[4 * (half + 1)];
    for (int i = 0; i <= half; i++) {
      double x = travel / 2 + width / 2 * StrictMath.sin(Math.PI * i / half);
      double y = -width / 2 * StrictMath.cos(Math.PI * i / half);
      xy[2 * i] = x;
      xy[2 * i + 1] = y;
      xy[2 * (i + half + 1)] = -x;
      xy[2 * (i + half + 1) + 1] = -y;
    }
    return polygon(xy);
  }

  Ring moved(Transform t) {
    return new Ring(
        points.stream()
            .<Vector3dc>map(
                p ->
                    new Vector3d(
                        t.x(p.x(), p.y(), p.z()),
                        t.y(p.x(), p.y(), p.z()),
                        t.z(p.x(), p.y(), p.z())))
            .toList());
  }

  Ring at(double x, double y) {
    return moved(Transform.translation(x, y, 0));
  }

  Ring raised(double z) {
    return moved(Transform.translation(0, 0, z));
  }

  /** Raises each point by a function of its distance from the z axis. */
  Ring lifted(DoubleUnaryOperator rise) {
    return new Ring(
        points.stream()
            .<Vector3dc>map(
                p -> p.add(0, 0, rise.applyAsDouble(Math.hypot(p.x(), p.y())), new Vector3d()))
            .toList());
  }

  Ring reversed() {
    return new Ring(points.reversed());
  }

  /** Returns copies spaced evenly on a circle round the origin. */
  List<Ring> around(int count, double diameter) {
    return circle(count, diameter).points.stream().map(p -> at(p.x(), p.y())).toList();
  }
}
