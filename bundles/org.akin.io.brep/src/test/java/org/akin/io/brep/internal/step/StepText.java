package org.akin.io.brep.internal.step;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes small STEP files for tests. An instance is known by its name, as "#12". */
final class StepText {
  static final String MM = "(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.MILLI.,.METRE.))";
  static final String METRE = "(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT($,.METRE.))";
  static final String RADIAN = "(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.))";

  private static final double DIAGONAL = Math.sqrt(0.5);
  private static final int[][] SQUARE = {
    {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}
  };

  private final StringBuilder data = new StringBuilder();
  private int count;
  private String context = context(add(MM), add(RADIAN));

  record Item(String definition, String shape, String origin) {}

  String add(String pattern, Object... values) {
    String name = "#" + ++count;
    data.append(name).append('=').append(String.format(Locale.ROOT, pattern, values)).append(";\n");
    return name;
  }

  static String list(Object... items) {
    return Arrays.stream(items).map(String::valueOf).collect(Collectors.joining(",", "(", ")"));
  }

  private String context(String length, String angle) {
    return add(
        "(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNIT_ASSIGNED_CONTEXT((%s,%s))"
            + "REPRESENTATION_CONTEXT('',''))",
        length, angle);
  }

  /** Sets the units of the products that follow. */
  void units(String length, String angle) {
    context = context(length, angle);
  }

  String converted(String kind, double factor, String unit) {
    String measure = add("%s_MEASURE_WITH_UNIT(%s_MEASURE(%s),%s)", kind, kind, factor, add(unit));
    return add("(CONVERSION_BASED_UNIT('X',%s)%s_UNIT()NAMED_UNIT(*))", measure, kind);
  }

  String point(double x, double y, double z) {
    return add("CARTESIAN_POINT('',%s)", list(x, y, z));
  }

  String direction(double x, double y, double z) {
    return add("DIRECTION('',%s)", list(x, y, z));
  }

  String frame(double x, double y, double z) {
    return add("AXIS2_PLACEMENT_3D('',%s,$,$)", point(x, y, z));
  }

  String closedEdge(String curve, double x, double z) {
    String vertex = add("VERTEX_POINT('',%s)", point(x, 0, z));
    return add("EDGE_CURVE('',%s,%s,%s,.T.)", vertex, vertex, curve);
  }

  String circle(double radius, double z) {
    return closedEdge(add("CIRCLE('',%s,%s)", frame(0, 0, z), radius), radius, z);
  }

  String bound(String edge, boolean forward) {
    String use = add("ORIENTED_EDGE('',*,*,%s,.%s.)", edge, forward ? "T" : "F");
    return add("FACE_BOUND('',%s,.T.)", add("EDGE_LOOP('',(%s))", use));
  }

  String face(String surface, String... bounds) {
    return add("ADVANCED_FACE('',%s,%s,.T.)", list((Object[]) bounds), surface);
  }

  String cap(String edge, double z, boolean up) {
    String plane = add("PLANE('',%s)", frame(0, 0, z));
    return add("ADVANCED_FACE('',(%s),%s,.%s.)", bound(edge, up), plane, up ? "T" : "F");
  }

  String shell(String... faces) {
    return add("CLOSED_SHELL('',%s)", list((Object[]) faces));
  }

  String solid(String... faces) {
    return add("MANIFOLD_SOLID_BREP('',%s)", shell(faces));
  }

  /** Returns the solid of a wall of radius 5 from height 0 to 10, with its caps. */
  String can(String wall) {
    return can(wall, circle(5, 0), circle(5, 10));
  }

  String can(String wall, String low, String high) {
    return solid(
        face(wall, bound(low, true), bound(high, false)), cap(low, 0, false), cap(high, 10, true));
  }

  String cylinder(double radius) {
    return add("CYLINDRICAL_SURFACE('',%s,%s)", frame(0, 0, 0), radius);
  }

  String ball(double radius) {
    String pole = add("VERTEX_LOOP('',%s)", add("VERTEX_POINT('',%s)", point(0, 0, radius)));
    String sphere = add("SPHERICAL_SURFACE('',%s,%s)", frame(0, 0, 0), radius);
    return face(sphere, add("FACE_BOUND('',%s,.T.)", pole));
  }

  /** Returns the wall of {@link #can} as a rational B-spline. */
  String splineWall() {
    Object[] points =
        Arrays.stream(SQUARE)
            .map(p -> list(point(5 * p[0], 5 * p[1], 0), point(5 * p[0], 5 * p[1], 10)))
            .toArray();
    Object[] weights =
        IntStream.range(0, 9)
            .mapToObj(i -> i % 2 == 0 ? list(1, 1) : list(DIAGONAL, DIAGONAL))
            .toArray();
    return add(
        "(BOUNDED_SURFACE()B_SPLINE_SURFACE(2,1,%s,.UNSPECIFIED.,.F.,.F.,.F.)"
            + "B_SPLINE_SURFACE_WITH_KNOTS((3,2,2,2,3),(2,2),(0.,1.,2.,3.,4.),(0.,1.),.UNSPECIFIED.)"
            + "GEOMETRIC_REPRESENTATION_ITEM()RATIONAL_B_SPLINE_SURFACE(%s)"
            + "REPRESENTATION_ITEM('')SURFACE())",
        list(points), list(weights));
  }

  /** Returns a circle of radius 5 as a rational B-spline with implied knots. */
  String splineCircle(double z) {
    Object[] points = Arrays.stream(SQUARE).map(p -> point(5 * p[0], 5 * p[1], z)).toArray();
    Object[] weights = IntStream.range(0, 9).mapToObj(i -> i % 2 == 0 ? 1 : DIAGONAL).toArray();
    return add(
        "(BEZIER_CURVE()BOUNDED_CURVE()B_SPLINE_CURVE(2,%s,.UNSPECIFIED.,.F.,.F.)CURVE()"
            + "RATIONAL_B_SPLINE_CURVE(%s)REPRESENTATION_ITEM(''))",
        list(points), list(weights));
  }

  String vector(double x, double y, double z) {
    return add("VECTOR('',%s,1.)", direction(x, y, z));
  }

  String revolution(String profile) {
    String axis = add("AXIS1_PLACEMENT('',%s,%s)", point(0, 0, 0), direction(0, 0, 1));
    return add("SURFACE_OF_REVOLUTION('',%s,%s)", profile, axis);
  }

  /** Returns the six faces of a faceted cube with one corner on the x axis. */
  String[] cubeFaces(double x, double side) {
    String[] corners =
        IntStream.range(0, 8)
            .mapToObj(i -> point(x + side * (i & 1), side * (i >> 1 & 1), side * (i >> 2)))
            .toArray(String[]::new);
    return Stream.of("0231", "4576", "0154", "2673", "0462", "1375")
        .map(ring -> list(ring.chars().mapToObj(c -> corners[c - '0']).toArray()))
        .map(ring -> add("FACE_OUTER_BOUND('',%s,.T.)", add("POLY_LOOP('',%s)", ring)))
        .map(bound -> add("FACE('',(%s))", bound))
        .toArray(String[]::new);
  }

  String cube(double x, double side) {
    return add("FACETED_BREP('',%s)", shell(cubeFaces(x, side)));
  }

  String tessellatedTetrahedron() {
    String points = add("COORDINATES_LIST('',4,((0.,0.,0.),(6.,0.,0.),(0.,6.,0.),(0.,0.,6.)))");
    String plain = add("TRIANGULATED_FACE('',%s,3,(),$,(2,3,4),((1,2,3)))", points);
    String complex =
        add("COMPLEX_TRIANGULATED_FACE('',%s,4,(),$,(),((3,2,1,4)),((1,4,3)))", points);
    return add("TESSELLATED_SOLID('',(%s,%s),$)", plain, complex);
  }

  Item product(String name, String... items) {
    String origin = frame(0, 0, 0);
    Object[] all = Stream.concat(Stream.of(origin), Stream.of(items)).toArray();
    String shape = add("SHAPE_REPRESENTATION('',%s,%s)", list(all), context);
    String product = add("PRODUCT('no. %s','%s','',())", name, name);
    String definition =
        add(
            "PRODUCT_DEFINITION('','',%s,$)",
            add("PRODUCT_DEFINITION_FORMATION('','',%s)", product));
    add("SHAPE_DEFINITION_REPRESENTATION(%s,%s)", shapeOf(definition), shape);
    return new Item(definition, shape, origin);
  }

  private String shapeOf(String subject) {
    return add("PRODUCT_DEFINITION_SHAPE('','',%s)", subject);
  }

  String occurrence(Item parent, Item child) {
    return add(
        "NEXT_ASSEMBLY_USAGE_OCCURRENCE('','','',%s,%s,$)", parent.definition, child.definition);
  }

  /** Places a child at some x. Some exporters swap the two sides. */
  void place(Item parent, Item child, double x, boolean swapped) {
    String target = frame(x, 0, 0);
    String frames = swapped ? target + "," + child.origin : child.origin + "," + target;
    String shapes = swapped ? parent.shape + "," + child.shape : child.shape + "," + parent.shape;
    String relationship =
        add(
            "(REPRESENTATION_RELATIONSHIP('','',%s)REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION(%s)"
                + "SHAPE_REPRESENTATION_RELATIONSHIP())",
            shapes, add("ITEM_DEFINED_TRANSFORMATION('','',%s)", frames));
    add(
        "CONTEXT_DEPENDENT_SHAPE_REPRESENTATION(%s,%s)",
        relationship, shapeOf(occurrence(parent, child)));
  }

  String mapped(Item child, String target) {
    return add(
        "MAPPED_ITEM('',%s,%s)",
        add("REPRESENTATION_MAP(%s,%s)", child.origin, child.shape), target);
  }

  Item external(String name, String file) {
    Item item = product(name);
    add(
        "APPLIED_DOCUMENT_REFERENCE(%s,'',(%s))",
        add("DOCUMENT_FILE('%s','','',$,'',$)", file), item.definition);
    return item;
  }

  String text() {
    return "ISO-10303-21;\nHEADER;\nFILE_NAME('a;b');\nENDSEC;\nDATA;\n"
        + data
        + "ENDSEC;\nEND-ISO-10303-21;\n";
  }
}
