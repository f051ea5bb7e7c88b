package org.akin.ui.internal.viewer;

/** The directions of a drawing, with z up. */
enum StandardView {
  CORNER("Isometric", -51, 30),
  FRONT("Front", -90, 0),
  BACK("Back", 90, 0),
  LEFT("Left", 180, 0),
  RIGHT("Right", 0, 0),
  TOP("Top", -90, 90),
  BOTTOM("Bottom", -90, -90);

  final String label;
  final double azimuth;
  final double elevation;

  StandardView(String label, double azimuth, double elevation) {
    this.label = label;
    this.azimuth = Math.toRadians(azimuth);
    this.elevation = Math.toRadians(elevation);
  }
}
