package org.akin.api.descriptor;

/**
 * A descriptor with a short vector that does not depend on the pose. A search of a large library
 * computes {@link Descriptor#distance} only for the parts whose vectors have the largest dot
 * product with the query's.
 *
 * @param <S> the descriptor's signature
 */
public interface Shortlisting<S> {
  /** Returns the vector. All vectors of a descriptor have one length and about the same norm. */
  byte[] shortlistVector(S signature);
}
