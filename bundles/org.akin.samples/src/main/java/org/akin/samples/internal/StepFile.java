package org.akin.samples.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the products of one STEP AP214 file in mm. An instance is known by its name, as "#12". */
final class StepFile {
  private final StringBuilder data = new StringBuilder();
  private int instances;
  private final String application;
  private final String context;

  /** A product's definition, its shape, and the frame in that shape by which it is placed. */
  record Product(String name, String definition, String shape, String origin) {}

  /** One use of a product, moved, and perhaps turned upside down about its x axis. */
  record Use(Product product, double x, double y, double z, boolean upsideDown) {}

  StepFile() {
    application = add("APPLICATION_CONTEXT('automotive design')");
    add(
        "APPLICATION_PROTOCOL_DEFINITION('international standard','automotive_design',2010,%s)",
        application);
    String length = add("(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.MILLI.,.METRE.))");
    String angle = add("(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.))");
    String solidAngle = add("(NAMED_UNIT(*)SI_UNIT($,.STERADIAN.)SOLID_ANGLE_UNIT())");
    String accuracy =
        add("UNCERTAINTY_MEASURE_WITH_UNIT(LENGTH_MEASURE(1.E-6),%s,'accuracy','')", length);
    context =
        add(
            "(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNCERTAINTY_ASSIGNED_CONTEXT((%s))"
                + "GLOBAL_UNIT_ASSIGNED_CONTEXT(%s)REPRESENTATION_CONTEXT('',''))",
            accuracy, List.of(length, angle, solidAngle));
  }

  /** Adds an instance. Each {@code %s} takes a name, a number, a logical or a list of them. */
  String add(String pattern, Object... values) {
    String name = "#" + ++instances;
    Object[] written = Arrays.stream(values).map(StepFile::written).toArray();
    data.append(name).append('=').append(pattern.formatted(written)).append(";\n");
    return name;
  }

  private static String written(Object value) {
    return switch (value) {
      case Double real -> {
        var decimal = BigDecimal.valueOf(real).setScale(12, RoundingMode.HALF_EVEN);
        yield decimal.toPlainString().replaceFirst("0+$", "");
      }
      case Boolean logical -> logical ? ".T." : ".F.";
      case List<?> list ->
          list.stream().map(StepFile::written).collect(Collectors.joining(",", "(", ")"));
      default -> value.toString();
    };
  }

  String point(double x, double y, double z) {
    return add("CARTESIAN_POINT('',%s)", List.of(x, y, z));
  }

  String direction(double x, double y, double z) {
    return add("DIRECTION('',%s)", List.of(x, y, z));
  }

  /** Adds a frame whose z points up, or down if {@code up} is -1. */
  String frame(double x, double y, double z, double up) {
    return add(
        "AXIS2_PLACEMENT_3D('',%s,%s,%s)", point(x, y, z), direction(0, 0, up), direction(1, 0, 0));
  }

  Product part(String name, String number, String solid) {
    String origin = frame(0, 0, 0, 1);
    String shape =
        add("ADVANCED_BREP_SHAPE_REPRESENTATION('',%s,%s)", List.of(origin, solid), context);
    return new Product(name, define(name, number, shape), shape, origin);
  }

  void assembly(String name, String number, List<Use> uses) {
    List<String> frames =
        uses.stream().map(use -> frame(use.x, use.y, use.z, use.upsideDown ? -1 : 1)).toList();
    String shape = add("SHAPE_REPRESENTATION('',%s,%s)", frames, context);
    String definition = define(name, number, shape);
    for (int i = 0; i < uses.size(); i++) {
      Product child = uses.get(i).product;
      String occurrence =
          add(
              "NEXT_ASSEMBLY_USAGE_OCCURRENCE('%s','%s','',%s,%s,$)",
              i + 1, child.name, definition, child.definition);
      String move = add("ITEM_DEFINED_TRANSFORMATION('','',%s,%s)", child.origin, frames.get(i));
      add(
          "CONTEXT_DEPENDENT_SHAPE_REPRESENTATION(%s,%s)",
          add(
              "(REPRESENTATION_RELATIONSHIP('','',%s,%s)"
                  + "REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION(%s)"
                  + "SHAPE_REPRESENTATION_RELATIONSHIP())",
              child.shape, shape, move),
          add("PRODUCT_DEFINITION_SHAPE('','',%s)", occurrence));
    }
  }

  private String define(String name, String number, String shape) {
    String discipline = add("PRODUCT_CONTEXT('',%s,'mechanical')", application);
    String product = add("PRODUCT('%s','%s','',(%s))", number, name, discipline);
    String definition =
        add(
            "PRODUCT_DEFINITION('design','',%s,%s)",
            add("PRODUCT_DEFINITION_FORMATION('','',%s)", product),
            add("PRODUCT_DEFINITION_CONTEXT('part definition',%s,'design')", application));
    add(
        "SHAPE_DEFINITION_REPRESENTATION(%s,%s)",
        add("PRODUCT_DEFINITION_SHAPE('','',%s)", definition), shape);
    return definition;
  }

  byte[] encode() {
    return """
        ISO-10303-21;
        HEADER;
        FILE_DESCRIPTION(('An Akin sample'),'2;1');
        FILE_NAME('','2000-01-01T00:00:00',(''),(''),'Akin','Akin','');
        FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));
        ENDSEC;
        DATA;
        %sENDSEC;
        END-ISO-10303-21;
        """
        .formatted(data)
        .getBytes(US_ASCII);
  }
}
