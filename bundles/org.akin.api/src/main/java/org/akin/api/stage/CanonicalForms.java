package org.akin.api.stage;

import java.util.function.DoubleUnaryOperator;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;

/**
 * Unbends parts. In a canonical form the straight distance between two points is as near as
 * possible to their distance along the surface, so all postures of a part have about the same form.
 */
public interface CanonicalForms {
  /** The kinds of multidimensional scaling. */
  enum Method {
    /** Least squares on the distances, by SMACOF. */
    SMACOF,
    /** The leading eigenvectors of the squared distances. It flattens thin limbs. */
    CLASSICAL
  }

  /**
   * Returns the canonical form of a mesh, with about {@link Remesher#USUAL_VERTICES} vertices.
   *
   * @throws AkinException if the {@link Remesher} refuses the mesh
   */
  Mesh of(Mesh mesh, Method method, Cancellation cancellation);

  /** Returns the canonical form of a surface with known geodesics. It keeps the triangles. */
  Mesh of(Surface surface, DistanceMatrix geodesics, Method method, Cancellation cancellation);

  /**
   * Returns a descriptor that applies a rigid one to canonical forms. Its id is the rigid one's
   * after {@code mds-}. It has the rigid one's options, training, shortlist and re-ranking, and one
   * more option, {@code mds}, that picks the {@link Method}.
   *
   * @param score serves as {@link Descriptor#score}; forms are more alike than parts, so the rigid
   *     one's is only a first guess
   */
  <S> Descriptor<S> wrap(Descriptor<S> rigid, DoubleUnaryOperator score);
}
