package org.akin.samples.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.akin.api.Mesh;

/**
 * Parts round a bore: flanges, gears and pulleys.
 *
 * @param segments the facets of a circle
 */
record Wheels(int segments) {
  private static final double PRESSURE_ANGLE = Math.toRadians(20);
  private static final int FLANK_POINTS = 5;

  /** Returns a pipe flange with a tapered neck. */
  Mesh flange(double diameter, double bore, double boltCircle, int bolts) {
    double thickness = 10 + diameter / 20;
    double top = 2.5 * thickness;
    List<Ring> holes = Ring.circle(segments / 2, diameter / 9).around(bolts, boltCircle);
    Ring neck = circle(1.35 * bore + 10, thickness);
    return disc(circle(diameter, 0), thickness, holes, circle(bore, 0), neck)
        .walls(
            neck,
            circle(bore + 6, top - 6),
            circle(bore + 6, top),
            circle(bore, top),
            circle(bore, 0))
        .mesh();
  }

  /** Returns a spur gear with a hub; a large one has holes in its web. */
  Mesh gear(double module, int teeth, double bore) {
    double width = 7 * module;
    double pitch = module * teeth;
    List<Ring> holes =
        teeth < 40 ? List.of() : Ring.circle(segments / 2, pitch / 6).around(6, 0.6 * pitch);
    Ring hub = circle(2 * bore, width);
    return disc(involuteTeeth(module, teeth), width, holes, circle(bore, 0), hub)
        .walls(hub, hub.raised(bore), circle(bore, width + bore), circle(bore, 0))
        .mesh();
  }

  /** Returns a pulley for V-belts. */
  Mesh pulley(double diameter, int grooves, double bore) {
    List<Ring> profile = new ArrayList<>(List.of(circle(bore, 0), circle(diameter, 0)));
    for (int groove = 0; groove < grooves; groove++) {
      double z = 2 + 12 * groove;
      profile.add(circle(diameter, z));
      profile.add(circle(diameter - 20, z + 3));
      profile.add(circle(diameter - 20, z + 7));
      profile.add(circle(diameter, z + 10));
    }
    double width = 2 + 12 * grooves;
    profile.add(circle(diameter, width));
    profile.add(circle(2 * bore, width));
    profile.add(circle(2 * bore, width + bore));
    profile.add(circle(bore, width + bore));
    profile.add(circle(bore, 0));
    return new Skin().walls(profile.toArray(Ring[]::new)).mesh();
  }

  /** Returns a plain bearing with a collar. */
  Mesh bushing(double bore, double length) {
    Ring sleeve = circle(bore + 4, 2);
    return disc(circle(bore + 10, 0), 2, List.of(), circle(bore, 0), sleeve)
        .walls(sleeve, circle(bore + 4, length), circle(bore, length), circle(bore, 0))
        .mesh();
  }

  /** Starts a disc that is open at the bore below and at the foot of the hub above. */
  private static Skin disc(Ring rim, double thickness, List<Ring> holes, Ring bore, Ring hub) {
    List<Ring> below = new ArrayList<>(holes);
    below.add(bore);
    List<Ring> above = new ArrayList<>(Skin.raised(holes, thickness));
    above.add(hub);
    return new Skin()
        .face(rim.reversed(), below)
        .walls(rim, rim.raised(thickness))
        .face(rim.raised(thickness), above)
        .bores(holes, above);
  }

  private static Ring involuteTeeth(double module, int teeth) {
    double pitch = module * teeth / 2;
    double base = pitch * StrictMath.cos(PRESSURE_ANGLE);
    double root = pitch - 1.25 * module;
    DoubleStream.Builder xy = DoubleStream.builder();
    for (int tooth = 0; tooth < teeth; tooth++) {
      for (int i = 0; i < 2 * FLANK_POINTS; i++) {
        int step = Math.min(i, 2 * FLANK_POINTS - 1 - i);
        double radius = root + 2.25 * module * step / (FLANK_POINTS - 1);
        double halfTooth =
            Math.PI / 2 / teeth
                + involute(PRESSURE_ANGLE)
                - involute(StrictMath.acos(Math.min(1, base / radius)));
        double angle = Math.TAU * tooth / teeth + (i < FLANK_POINTS ? -halfTooth : halfTooth);
        xy.add(radius * StrictMath.cos(angle)).add(radius * StrictMath.sin(angle));
      }
    }
    return Ring.polygon(xy.build().toArray());
  }

  private static double involute(double angle) {
    return StrictMath.tan(angle) - angle;
  }

  private Ring circle(double diameter, double z) {
    return Ring.circle(segments, diameter).raised(z);
  }
}
