package org.akin.io.brep.internal.step;

import java.util.Map;
import org.akin.api.AkinException;
import org.akin.api.Transform;
import org.akin.io.brep.internal.geometry.Frame;
import org.akin.io.brep.internal.geometry.Vec;
import org.akin.io.brep.internal.part21.Instance;
import org.akin.io.brep.internal.part21.Parameters;

/**
 * The units of one representation.
 *
 * @param length one length unit, in mm
 * @param angle one angle unit, in radians
 */
record Units(double length, double angle) {
  private static final int LONGEST_CHAIN = 8;

  private static final Map<String, Double> PREFIXES =
      Map.of(
          "", 1.0, "MEGA", 1e6, "KILO", 1e3, "HECTO", 1e2, "DECA", 10.0, "DECI", 0.1, "CENTI", 0.01,
          "MILLI", 1e-3, "MICRO", 1e-6, "NANO", 1e-9);

  /** Returns the units that a context assigns, or mm and radians where it assigns none. */
  static Units of(Instance context) {
    double length = 1;
    double angle = 1;
    if (context.has("GLOBAL_UNIT_ASSIGNED_CONTEXT")) {
      for (Instance unit : context.declaredBy("GLOBAL_UNIT_ASSIGNED_CONTEXT", 2).instances(0)) {
        String si = unit.has("SI_UNIT") ? unit.declaredBy("SI_UNIT", 1).word(1) : "";
        if (unit.has("LENGTH_UNIT") || si.equals("METRE")) {
          length = 1000 * size(unit, 0);
        } else if (unit.has("PLANE_ANGLE_UNIT") || si.equals("RADIAN")) {
          angle = size(unit, 0);
        }
      }
    }
    if (!(length > 1e-9 && length < 1e12 && angle > 0)) {
      throw new AkinException(context + " has an impossible unit");
    }
    return new Units(length, angle);
  }

  /** Returns a unit in metres or radians. */
  private static double size(Instance unit, int depth) {
    if (unit.has("CONVERSION_BASED_UNIT") && depth < LONGEST_CHAIN) {
      Instance factor = unit.declaredBy("CONVERSION_BASED_UNIT", 1).instance(1);
      Parameters measure = factor.declaredBy("MEASURE_WITH_UNIT", 0);
      return measure.number(0) * size(measure.instance(1), depth + 1);
    }
    Double prefix =
        unit.has("SI_UNIT") ? PREFIXES.get(unit.declaredBy("SI_UNIT", 1).word(0)) : null;
    if (prefix == null) {
      throw unit.unsupported("a unit");
    }
    return prefix;
  }

  /** Returns a point in mm; one of a plane gets a z of 0. */
  Vec point(Instance point) {
    return switch (point.type()) {
      case "CARTESIAN_POINT", "" ->
          vector(point.declaredBy("CARTESIAN_POINT", 1).list(0)).times(length);
      default -> throw point.unsupported("a point");
    };
  }

  static Vec vector(Parameters numbers) {
    return new Vec(
        numbers.number(0), numbers.number(1), numbers.size() > 2 ? numbers.number(2) : 0);
  }

  /** Returns the unit direction that an optional attribute refers to. */
  static Vec direction(Parameters owner, int index, Vec otherwise) {
    return owner.isReference(index) ? vector(owner.instance(index).list(1)).unit() : otherwise;
  }

  /** Returns a vector in mm. */
  Vec step(Instance vector) {
    return direction(vector, 1, Vec.ZERO).times(vector.number(2) * length);
  }

  /** Returns an axis placement of any kind. */
  Frame frame(Instance placement) {
    Vec origin = point(placement.instance(1));
    return placement.has("AXIS2_PLACEMENT_2D")
        ? Frame.of(origin, Vec.Z, direction(placement, 2, Vec.X))
        : Frame.of(origin, direction(placement, 2, Vec.Z), direction(placement, 3, Vec.X));
  }

  /** Returns the map of an axis placement or of a transformation operator. */
  Transform placement(Instance item) {
    if (!item.has("CARTESIAN_TRANSFORMATION_OPERATOR_3D")) {
      return frame(item).placement();
    }
    // Schemas differ in how many names come before the operator's own attributes.
    Parameters operator =
        item.declaredBy("CARTESIAN_TRANSFORMATION_OPERATOR", Math.max(0, item.size() - 5));
    Parameters third = item.declaredBy("CARTESIAN_TRANSFORMATION_OPERATOR_3D", item.size() - 1);
    Frame frame =
        Frame.of(
            point(operator.instance(2)), direction(third, 0, Vec.Z), direction(operator, 0, Vec.X));
    double scale = operator.isNumber(3) ? operator.number(3) : 1;
    double hand = direction(operator, 1, frame.y()).dot(frame.y()) < 0 ? -1 : 1;
    return Transform.scaling(scale, hand * scale, scale).then(frame.placement());
  }
}
