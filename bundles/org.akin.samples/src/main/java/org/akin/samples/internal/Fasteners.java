package org.akin.samples.internal;

import java.util.List;
import org.akin.api.Mesh;

/**
 * Screws, nuts and the like, without threads as in most CAD libraries.
 *
 * @param segments the facets of a circle, a multiple of 12
 */
record Fasteners(int segments) {
  /** The dimensions of ISO 4017, 4032, 4762 and 7089 for one thread, in mm. */
  enum Size {
    M4(4, 7, 2.8, 3.2, 7, 3, 4.3, 9, 0.8),
    M5(5, 8, 3.5, 4.7, 8.5, 4, 5.3, 10, 1),
    M6(6, 10, 4, 5.2, 10, 5, 6.4, 12, 1.6),
    M8(8, 13, 5.3, 6.8, 13, 6, 8.4, 16, 1.6),
    M10(10, 16, 6.4, 8.4, 16, 8, 10.5, 20, 2);

    private final double diameter;
    private final double flats;
    private final double boltHead;
    private final double nutHeight;
    private final double capDiameter;
    private final double key;
    private final double clearance;
    private final double washerDiameter;
    private final double washerThickness;

    Size(
        double diameter,
        double flats,
        double boltHead,
        double nutHeight,
        double capDiameter,
        double key,
        double clearance,
        double washerDiameter,
        double washerThickness) {
      this.diameter = diameter;
      this.flats = flats;
      this.boltHead = boltHead;
      this.nutHeight = nutHeight;
      this.capDiameter = capDiameter;
      this.key = key;
      this.clearance = clearance;
      this.washerDiameter = washerDiameter;
      this.washerThickness = washerThickness;
    }
  }

  Mesh hexBolt(Size size, double length) {
    Ring top = circle(0.95 * size.flats, size.boltHead);
    return shank(size, length, 0)
        .walls(
            circle(size.diameter, 0),
            hexagon(size.flats, 0),
            chamfered(size.flats, size.boltHead, -1),
            top)
        .face(top)
        .mesh();
  }

  Mesh socketScrew(Size size, double length) {
    double head = size.diameter;
    Skin skin =
        shank(size, length, 0)
            .walls(
                circle(size.diameter, 0),
                circle(size.capDiameter, 0),
                circle(size.capDiameter, 0.9 * head),
                circle(size.capDiameter - 0.2 * head, head));
    return socket(skin, circle(size.capDiameter - 0.2 * head, head), size.key, head, 0.55 * head);
  }

  Mesh countersunkScrew(Size size, double length) {
    double head = 0.55 * size.diameter;
    Ring rim = circle(2 * size.diameter, 0);
    Skin skin =
        shank(size, length, -head)
            .walls(circle(size.diameter, -head), rim.raised(-0.05 * size.diameter), rim);
    return socket(skin, rim, size.key - 1, 0, 0.7 * head);
  }

  Mesh nut(Size size) {
    double height = size.nutHeight;
    double bore = 0.84 * size.diameter;
    double sink = (size.diameter - bore) / 2;
    return new Skin()
        .walls(
            circle(size.diameter, 0),
            circle(0.95 * size.flats, 0),
            chamfered(size.flats, 0, 1),
            chamfered(size.flats, height, -1),
            circle(0.95 * size.flats, height),
            circle(size.diameter, height),
            circle(bore, height - sink),
            circle(bore, sink),
            circle(size.diameter, 0))
        .mesh();
  }

  Mesh washer(Size size) {
    return spacer(size, size.washerDiameter, size.washerThickness);
  }

  Mesh spacer(Size size, double diameter, double length) {
    return Skin.plate(length, circle(diameter, 0), List.of(circle(size.clearance, 0)));
  }

  Mesh standoff(Size size, double length) {
    return Skin.plate(length, hexagon(size.flats, 0), List.of(circle(0.84 * size.diameter, 0)));
  }

  private Skin shank(Size size, double length, double top) {
    Ring tip = circle(0.8 * size.diameter, -length);
    return new Skin()
        .face(tip.reversed())
        .walls(
            tip, circle(size.diameter, 0.1 * size.diameter - length), circle(size.diameter, top));
  }

  private Mesh socket(Skin skin, Ring face, double key, double top, double depth) {
    Ring floor = hexagon(key, top - depth);
    return skin.walls(face, hexagon(key, top), floor).face(floor).mesh();
  }

  /** Returns where a hexagon meets the 30 degree cone that rises or sinks from its end face. */
  private Ring chamfered(double flats, double z, int direction) {
    double slope = direction / Math.sqrt(3);
    return hexagon(flats, z).lifted(radius -> slope * (radius - 0.95 * flats / 2));
  }

  private Ring circle(double diameter, double z) {
    return Ring.circle(segments, diameter).raised(z);
  }

  private Ring hexagon(double flats, double z) {
    return Ring.hexagon(segments, flats).raised(z);
  }
}
