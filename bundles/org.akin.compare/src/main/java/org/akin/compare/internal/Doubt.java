package org.akin.compare.internal;

import java.util.Optional;

/** Why surfaces between which no gap was found may still not be called the same. */
enum Doubt {
  TANGLED("The meshes are too tangled to be checked everywhere."),
  ONE_COARSE("A mesh is so coarse that a feature could hide in its chord error."),
  CORNERS_OFF(
      "The surfaces agree within their chord error, but the vertices of one are off the other: a"
          + " small difference in size may hide in the chord error."),
  BOTH_COARSE("Both meshes are so coarse that a fit could hide in their chord error."),
  AREAS_DIFFER("The surfaces coincide, but one has more area: some of its faces may be doubled.");

  /** The gap that chord error may excuse, by the radius, held between the next two. */
  private static final double CAP = 0.012;

  private static final double LEAST_CAP_MM = 0.03;
  private static final double MOST_CAP_MM = 0.3;

  /** Large parts are meshed more coarsely, and get at least this share of their radius. */
  private static final double LARGE_PART_CAP = 0.003;

  /** The chord error in which a fit can hide if both meshes have it, in mm or by the radius. */
  private static final double FIT_MM = 0.05;

  private static final double LARGE_PART_FIT = 0.002;

  private final String reason;

  Doubt(String reason) {
    this.reason = reason;
  }

  String reason() {
    return reason;
  }

  /**
   * Returns the gravest doubt about a proof. A tolerance from the caller overrules chord errors.
   */
  static Optional<Doubt> about(Proof proof) {
    Overlay overlay = proof.overlay();
    if (proof.isExhausted()) {
      return Optional.of(TANGLED);
    } else if (overlay.isGiven()) {
      return Optional.empty();
    }
    // Of two sizes the smaller is taken as the true one, in mm.
    double millimetre = Math.max(1, overlay.scale());
    double radius = overlay.target().radius() / millimetre;
    double cap =
        Math.max(Math.clamp(CAP * radius, LEAST_CAP_MM, MOST_CAP_MM), LARGE_PART_CAP * radius);
    if (proof.deviation() > cap * millimetre) {
      return Optional.of(ONE_COARSE);
    } else if (!proof.holds()) {
      return Optional.of(CORNERS_OFF);
    } else if (proof.hidden() > Math.max(FIT_MM, LARGE_PART_FIT * radius) * millimetre) {
      return Optional.of(BOTH_COARSE);
    }
    double area = overlay.target().moments().mass().area();
    double gained =
        overlay.source().moments().mass().area() * overlay.scale() * overlay.scale() - area;
    double explained = overlay.source().areaError() + overlay.target().areaError();
    return Math.abs(gained) > explained * area ? Optional.of(AREAS_DIFFER) : Optional.empty();
  }
}
