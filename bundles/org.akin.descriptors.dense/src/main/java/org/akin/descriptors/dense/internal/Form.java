package org.akin.descriptors.dense.internal;

import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.api.Transform;

/** The two forms of a normalized part that are described, with the size and weight of each. */
enum Form {
  /** The part with its true proportions. */
  TRUE(128, 128, 48, 1.2, 1.5),

  /**
   * The part with its box stretched to a cube, so that a short and a long beam agree. It fills more
   * of a view, and so needs fewer pixels.
   */
  STRETCHED(64, 64, 32, 1.1, 0.7);

  /** Keeps the outermost pixels of a view empty. */
  private static final double MARGIN = 0.97;

  /** A side shorter than this is noise, as in a flat sheet, and is not stretched to the full. */
  private static final double THINNEST = 1e-3;

  final int pixels;

  /** A multiple of 64, so that the columns of a {@link ViewSpectrum} fill whole vectors. */
  final int layoutDimensions;

  final int patchDimensions;
  final double layoutWeight;
  final double patchWeight;

  Form(
      int pixels,
      int layoutDimensions,
      int patchDimensions,
      double layoutWeight,
      double patchWeight) {
    this.pixels = pixels;
    this.layoutDimensions = layoutDimensions;
    this.patchDimensions = patchDimensions;
    this.layoutWeight = layoutWeight;
    this.patchWeight = patchWeight;
  }

  /** Returns this form of a mesh in the unit ball. */
  Mesh of(Mesh normalized) {
    if (this == TRUE) {
      return normalized.transformed(Transform.scaling(MARGIN));
    }
    Box box = normalized.box();
    Mesh cube =
        normalized.transformed(
            box.centring()
                .then(
                    Transform.scaling(
                        1 / Math.max(box.sizeX(), THINNEST),
                        1 / Math.max(box.sizeY(), THINNEST),
                        1 / Math.max(box.sizeZ(), THINNEST))));
    return cube.transformed(Transform.scaling(MARGIN / cube.reach(0, 0, 0)));
  }
}
