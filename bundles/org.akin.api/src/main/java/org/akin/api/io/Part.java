package org.akin.api.io;

import java.util.List;
import org.akin.api.Shape;
import org.akin.api.Transform;

/**
 * One distinct part of a file, with each place where it is used.
 *
 * @param name its name in the file, or empty
 * @param number its part number in the file, or empty
 * @param shape its geometry in its own coordinates, in mm
 * @param placements one map into the file's coordinates for each use
 */
public record Part(String name, String number, Shape shape, List<Transform> placements) {
  /** Checks that the part is used. */
  public Part {
    if (placements.isEmpty()) {
      throw new IllegalArgumentException("a part needs a placement");
    }
    placements = List.copyOf(placements);
  }

  /** Returns a part that is used once, where it stands. */
  public static Part of(String name, Shape shape) {
    return new Part(name, "", shape, List.of(Transform.IDENTITY));
  }

  /** Returns how often the part is used. */
  public int count() {
    return placements.size();
  }
}
