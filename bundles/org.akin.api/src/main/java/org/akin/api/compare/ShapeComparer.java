package org.akin.api.compare;

import java.util.Optional;
import java.util.OptionalDouble;
import org.akin.api.Cancellation;
import org.akin.api.Shape;
import org.akin.api.Transform;

/**
 * The service that aligns two shapes and says how they are related. The relation depends neither on
 * their order nor on their poses. It may be called from any number of threads.
 */
public interface ShapeComparer {
  /** Wraps a shape for comparing. This is cheap: the work is done when it is first needed. */
  PreparedShape prepare(Shape shape);

  /**
   * Compares two shapes in full.
   *
   * @param tolerance the deviation allowed everywhere, in mm at the size of the larger shape; if
   *     empty, it follows the chord errors of the two meshes from place to place
   * @throws org.akin.api.AkinException if the tolerance is negative or not a number
   */
  Comparison compare(
      PreparedShape first,
      PreparedShape second,
      OptionalDouble tolerance,
      Cancellation cancellation);

  /**
   * Returns what {@link #compare} does if the surfaces agree everywhere within the tolerance, which
   * makes {@linkplain Relation#isMatch a match} or {@link Relation#UNVERIFIED}. Otherwise it
   * returns nothing, usually much sooner.
   */
  Optional<Comparison> match(
      PreparedShape first,
      PreparedShape second,
      OptionalDouble tolerance,
      Cancellation cancellation);

  /**
   * Measures the deviation all over both surfaces.
   *
   * @param transform takes the first onto the second, as {@link Comparison#transform} does
   */
  DeviationMap deviationMap(
      PreparedShape first, PreparedShape second, Transform transform, Cancellation cancellation);
}
