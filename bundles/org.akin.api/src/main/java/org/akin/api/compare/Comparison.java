package org.akin.api.compare;

import java.util.List;
import java.util.Optional;
import org.akin.api.Transform;

/**
 * The verdict on two shapes. Lengths are in mm, at the size of the second shape.
 *
 * @param relation how they are related
 * @param scale how many times larger the second is; exactly 1 unless the transform scales
 * @param transform takes the first onto the second, as well as it can be done
 * @param deviation the largest distance from either surface to the other, once aligned
 * @param tolerance the largest deviation that was allowed anywhere; unless the caller gave a
 *     tolerance, flat faces were allowed much less
 * @param differences where they differ, the largest first
 * @param unitHint for a scale that is the ratio of two units, a sentence that says so
 * @param reason a sentence that explains the relation
 */
public record Comparison(
    Relation relation,
    double scale,
    Transform transform,
    double deviation,
    double tolerance,
    List<Difference> differences,
    Optional<String> unitHint,
    String reason) {
  /** Copies the list. */
  public Comparison {
    differences = List.copyOf(differences);
  }
}
