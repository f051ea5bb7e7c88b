package org.akin.api;

import java.util.List;

/**
 * How far each triangle of a mesh may lie from the exact surface that it stands for, in mm. Only a
 * reader that tessellated the surface itself knows it.
 */
public final class ChordError {
  /** The error of a mesh that came as triangles. */
  public static final ChordError UNKNOWN = new ChordError(new float[0]);

  private final float[] bounds;

  /** Wraps one bound for each triangle, without copying; 0 is a triangle of a plane face. */
  public ChordError(float[] bounds) {
    this.bounds = bounds;
  }

  /** Returns the errors of {@link Mesh#join joined} meshes: unknown if any of them is. */
  public static ChordError join(List<ChordError> errors) {
    if (!errors.stream().allMatch(ChordError::isKnown)) {
      return UNKNOWN;
    }
    var joined = new float[errors.stream().mapToInt(error -> error.bounds.length).sum()];
    int next = 0;
    for (ChordError error : errors) {
      System.arraycopy(error.bounds, 0, joined, next, error.bounds.length);
      next += error.bounds.length;
    }
    return new ChordError(joined);
  }

  /** Returns whether there are bounds. */
  public boolean isKnown() {
    return bounds.length > 0;
  }

  /** Returns the bound of each triangle, or none if unknown. Do not change the array. */
  public float[] bounds() {
    return bounds;
  }

  /** Returns the largest bound, or 0 if unknown. */
  public double largest() {
    float largest = 0;
    for (float bound : bounds) {
      largest = Math.max(largest, bound);
    }
    return largest;
  }

  /** Returns the error of the same mesh at another scale. */
  public ChordError scaled(double factor) {
    var scaled = new float[bounds.length];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = (float) (bounds[i] * factor);
    }
    return new ChordError(scaled);
  }
}
