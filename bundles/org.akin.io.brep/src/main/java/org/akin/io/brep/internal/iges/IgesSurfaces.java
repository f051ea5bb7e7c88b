package org.akin.io.brep.internal.iges;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.akin.api.Transform;
import org.akin.io.brep.internal.assembly.Descent;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.Cone;
import org.akin.io.brep.internal.geometry.Extrusion;
import org.akin.io.brep.internal.geometry.Frame;
import org.akin.io.brep.internal.geometry.Knots;
import org.akin.io.brep.internal.geometry.OffsetSurface;
import org.akin.io.brep.internal.geometry.Plane;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.Revolution;
import org.akin.io.brep.internal.geometry.RuledSurface;
import org.akin.io.brep.internal.geometry.SplineSurface;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Torus;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;

/** Reads the surface entities of IGES 5.3, section 4. */
final class IgesSurfaces {
  /** The types that are bounded by themselves, and so are a face when they stand alone. */
  static final Set<Integer> BOUNDED = Set.of(114, 118, 120, 122, 128, 140);

  private static final double DEGREE = Math.PI / 180;

  /** A revolution's parameter curves give the profile's parameter first, and then the angle. */
  private static final Transform SWAP = new Transform(0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0);

  private final IgesFile file;
  private final IgesCurves curves;
  private final Descent descent = new Descent("a surface is defined by itself");
  private final Map<IgesCurves.Placed, Carrier> read = new HashMap<>();

  IgesSurfaces(IgesFile file, IgesCurves curves) {
    this.file = file;
    this.curves = curves;
  }

  Carrier carrier(Entity entity, Transform outer) {
    Transform map = file.placement(entity, outer);
    return descent.once(read, new IgesCurves.Placed(entity, map), () -> parse(entity, map));
  }

  private Carrier parse(Entity entity, Transform map) {
    Fields fields = file.fields(entity);
    double scale = map.scale();
    return switch (entity.type()) {
      case 108 -> plane(fields, map);
      case 118 -> ruled(entity, map);
      case 120 -> revolution(entity, map);
      case 122 -> extrusion(entity, map);
      case 128 -> spline(fields, map);
      case 140 -> offset(entity, map);
      case 190 -> analytic(new Plane(frame(entity, 2, 3, map)), scale, scale);
      case 192 ->
          analytic(new Cone(frame(entity, 2, 4, map), scale * fields.number(3), 0), DEGREE, scale);
      case 194 -> {
        double slope = Math.tan(DEGREE * fields.number(4));
        var cone = new Cone(frame(entity, 2, 5, map), scale * fields.number(3), slope);
        yield analytic(cone, DEGREE, scale);
      }
      case 196 ->
          analytic(
              new Torus(frame(entity, 3, 4, map), 0, Math.abs(scale * fields.number(2))),
              DEGREE,
              DEGREE);
      case 198 -> {
        double minor = Math.abs(scale * fields.number(4));
        var torus = new Torus(frame(entity, 2, 5, map), scale * fields.number(3), minor);
        yield analytic(torus, DEGREE, DEGREE);
      }
      default -> throw entity.unsupported("a surface");
    };
  }

  private static Carrier analytic(Surface surface, double unitU, double unitV) {
    return Carrier.whole(surface, Transform.scaling(unitU, unitV, 1));
  }

  /** Only the parameterized form of an analytic surface has a reference direction. */
  private Frame frame(Entity entity, int axis, int reference, Transform map) {
    Entity location = file.target(entity, 1);
    Vec origin =
        file.fields(location).point(1).transformed(file.placement(location, Transform.IDENTITY));
    boolean parameterized = entity.form() == 1;
    Vec z = parameterized || entity.type() != 196 ? direction(entity, axis) : Vec.Z;
    return Frame.of(origin, z, parameterized ? direction(entity, reference) : Vec.X)
        .transformed(map);
  }

  private Vec direction(Entity owner, int index) {
    Entity direction = file.target(owner, index);
    return file.fields(direction).point(1).turned(file.placement(direction, Transform.IDENTITY));
  }

  private static Carrier plane(Fields fields, Transform map) {
    Vec normal = fields.point(1);
    Frame frame = Frame.of(normal.times(fields.number(4) / normal.dot(normal)), normal, Vec.X);
    return analytic(new Plane(frame.transformed(map)), map.scale(), map.scale());
  }

  private Carrier ruled(Entity entity, Transform map) {
    Arc first = curves.arc(file.target(entity, 1), map);
    Arc second = curves.arc(file.target(entity, 2), map);
    boolean crossed = file.fields(entity).integer(3) == 1;
    return analytic(RuledSurface.between(first, crossed ? second.reversed() : second), 1, 1);
  }

  private Carrier revolution(Entity entity, Transform map) {
    Arc axis = curves.arc(file.target(entity, 1), map);
    Arc profile = curves.arc(file.target(entity, 2), map);
    Vec along = axis.point(1).minus(axis.point(0)).times(Math.signum(map.determinant()));
    Revolution surface = Revolution.of(profile, Frame.of(axis.point(0), along, Vec.X));
    Fields fields = file.fields(entity);
    Range angles = Range.spanning(fields.number(3), fields.number(4));
    return new Carrier(
        surface,
        SWAP,
        Range.spanning(angles.min(), Math.min(angles.max(), angles.min() + Math.TAU)),
        Range.spanning(profile.from(), profile.to()));
  }

  private Carrier extrusion(Entity entity, Transform map) {
    Arc profile = curves.arc(file.target(entity, 1), map);
    Vec step = file.fields(entity).point(2).transformed(map).minus(profile.point(0));
    return new Carrier(
        new Extrusion(profile.curve(), step),
        Transform.scaling(profile.to() - profile.from(), 1, 1)
            .then(Transform.translation(profile.from(), 0, 0)),
        Range.spanning(profile.from(), profile.to()),
        Range.spanning(0, 1));
  }

  private static Carrier spline(Fields fields, Transform map) {
    int countU = fields.count(1) + 1;
    int countV = fields.count(2) + 1;
    double[] knotsU = fields.numbers(10, countU + fields.count(3) + 1L);
    double[] knotsV = fields.numbers(10 + knotsU.length, countV + fields.count(4) + 1L);
    int first = 10 + knotsU.length + knotsV.length;
    double[] weights = fields.numbers(first, (long) countU * countV);
    List<Vec> points = fields.points(first + weights.length, weights.length);
    // In the file, u runs fastest.
    int[] order =
        IntStream.range(0, weights.length).map(i -> i % countV * countU + i / countV).toArray();
    var surface =
        new SplineSurface(
            new Knots(fields.count(3), knotsU),
            new Knots(fields.count(4), knotsV),
            IgesCurves.placed(
                Arrays.stream(order).mapToObj(points::get).toList(),
                Arrays.stream(order).mapToDouble(i -> weights[i]).toArray(),
                map));
    int ranges = first + 4 * weights.length;
    return new Carrier(
        surface,
        Transform.IDENTITY,
        IgesCurves.within(surface.range(0), fields, ranges),
        IgesCurves.within(surface.range(1), fields, ranges + 2));
  }

  /** The indicator says to which side the offset goes, in the middle of the surface. */
  private Carrier offset(Entity entity, Transform map) {
    Carrier base = carrier(file.target(entity, 5), map);
    Fields fields = file.fields(entity);
    Vec indicator = fields.point(1).turned(map);
    Vec normal = base.surface().jet(new Uv(base.u().at(0.5), base.v().at(0.5))).normal();
    double agreement = indicator.dot(normal);
    double side = agreement < 0 || (agreement == 0 && !base.sameSense()) ? -1 : 1;
    Surface surface = OffsetSurface.of(base.surface(), side * map.scale() * fields.number(4));
    return new Carrier(surface, base.toParameters(), base.u(), base.v());
  }
}
