package org.akin.samples.internal;

import java.util.List;
import org.akin.api.Mesh;

/**
 * Parts of sheet metal.
 *
 * @param segments the facets of a circle, a multiple of 4
 */
record Brackets(int segments) {
  /** Returns an angle bracket with a row of holes in each leg. */
  Mesh angle(double leg, double width, double thickness, int holes) {
    double flat = leg - 2 * thickness;
    var row = new Ring[holes];
    for (int i = 0; i < holes; i++) {
      row[i] = hole(width / 4, flat * (i + 0.5) / holes, width / 2);
    }
    return new Sheet(segments, thickness, width)
        .flat(flat, width, row)
        .bendUp()
        .flat(flat, width, row)
        .mesh();
  }

  /** Returns a left-hand bracket: its upright tapers to one side, so it differs from its mirror. */
  Mesh sensorMount(double height) {
    return new Sheet(segments, 3, 45)
        .flat(32, 45, slot(6.6, 10, 15, 11), slot(6.6, 10, 15, 34))
        .bendUp()
        .flat(height - 6, 24, hole(12.5, height - 20, 12), hole(4.5, 11, 30))
        .mesh();
  }

  Mesh motorMount(double width, double pilot, double pitch) {
    double middle = width / 2;
    double near = middle - pitch / 2;
    double far = middle + pitch / 2;
    return new Sheet(segments, 3, width)
        .flat(width, width, slot(4.5, middle, middle, near), slot(4.5, middle, middle, far))
        .bendUp()
        .flat(
            width,
            width,
            hole(pilot, middle, middle),
            hole(3.4, near, near),
            hole(3.4, near, far),
            hole(3.4, far, near),
            hole(3.4, far, far))
        .mesh();
  }

  Mesh clevis(double gap, double height) {
    return new Sheet(segments, 3, 24)
        .flat(height, 24, hole(8, 12, 12))
        .bendUp()
        .flat(gap - 6, 24, hole(6.6, gap / 2 - 3, 12))
        .bendUp()
        .flat(height, 24, hole(8, height - 12, 12))
        .mesh();
  }

  Mesh offset(double rise) {
    return new Sheet(segments, 2, 20)
        .flat(22, 20, hole(5.5, 10, 10))
        .bendUp()
        .flat(rise - 6, 20)
        .bendDown()
        .flat(22, 20, slot(5.5, 6, 12, 10))
        .mesh();
  }

  Mesh link(double centres) {
    return Skin.plate(4, Ring.slot(segments, 20, centres), hole(8, 0, 0).around(2, centres));
  }

  Mesh cornerPlate(double side) {
    return Skin.plate(
        3,
        Ring.polygon(0, 0, side, 0, side, 20, 20, side, 0, side),
        List.of(
            hole(5.5, 10, 10),
            hole(5.5, side / 2, 10),
            hole(5.5, side - 10, 10),
            hole(5.5, 10, side / 2),
            hole(5.5, 10, side - 10)));
  }

  private Ring hole(double diameter, double x, double y) {
    return Ring.circle(segments, diameter).at(x, y);
  }

  private Ring slot(double width, double travel, double x, double y) {
    return Ring.slot(segments, width, travel).at(x, y);
  }
}
