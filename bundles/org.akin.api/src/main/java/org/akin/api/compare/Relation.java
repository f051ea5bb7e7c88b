package org.akin.api.compare;

import java.util.Locale;

/** How two shapes are related. */
public enum Relation {
  /** A rotation and a move put one on the other, within the tolerance everywhere. */
  IDENTICAL,
  /** A reflection puts one on the other, and no rotation does. */
  MIRRORED,
  /** They are identical but for their size. */
  SCALED,
  /** They are mirrored, and differ in size. */
  MIRRORED_SCALED,
  /** They agree but for a few places. */
  VARIANT,
  /** They are alike, but differ over much of their surface. */
  SIMILAR,
  /** They are not alike. */
  DIFFERENT,
  /** The geometry is unavailable, has faults, or is too coarse to tell. */
  UNVERIFIED;

  /** Returns the word that users see, such as {@code mirrored-scaled}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns whether the shapes are proven the same, but perhaps for their hand and size. */
  public boolean isMatch() {
    return this == IDENTICAL || this == MIRRORED || this == SCALED || this == MIRRORED_SCALED;
  }
}
