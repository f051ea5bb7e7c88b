package org.akin.io;

import java.util.Locale;
import org.akin.api.AkinException;

/** The bounds past which a file is refused, so that no input takes unbounded time or memory. */
public enum Limit {
  /** The size of a file, or of all that is unpacked from it. */
  BYTES(2_000_000_000, "bytes"),
  /** The unpacked size of a compressed file, over its packed size. */
  EXPANSION(100, "unpacked bytes for each packed byte"),
  /** The triangles of a file, with every part counted as often as it is placed. */
  TRIANGLES(50_000_000, "triangles"),
  /** The vertices of one mesh. */
  VERTICES(150_000_000, "vertices"),
  /** The corners of a face of a mesh. Cutting up a concave one may take time in their square. */
  FACE_CORNERS(10_000, "corners in one face"),
  /** The corners of one polygon that stands for a curve or the outline of a surface. */
  CORNERS(100_000, "corners in one polygon"),
  /** The uses of parts and groups in an assembly, once it is flattened. */
  PLACEMENTS(1_000_000, "placements"),
  /** The depth of an assembly, or of brackets in a text. */
  NESTING(200, "levels of nesting");

  private final int most;
  private final String things;

  Limit(int most, String things) {
    this.most = most;
    this.things = things;
  }

  /** Returns the largest count that is accepted. */
  public int most() {
    return most;
  }

  /**
   * Returns a count that is within the limit.
   *
   * @throws AkinException if it is not
   */
  public int check(long count) {
    if (count > most) {
      throw new AkinException(String.format(Locale.ROOT, "over the limit of %,d %s", most, things));
    }
    return (int) count;
  }
}
