package org.akin.api.descriptor;

import java.util.List;
import java.util.function.Supplier;
import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.akin.api.Progress;

/** A descriptor with a model that is fitted to example parts, without labels. */
public interface Trainable {
  /**
   * Fits a model. The same examples in the same order give the same bytes.
   *
   * @param examples each loads one mesh, on any thread; one that throws an {@link AkinException} is
   *     left out
   */
  byte[] train(List<Supplier<Mesh>> examples, Progress progress);

  /**
   * Returns the descriptor with another model; this one stays as it is.
   *
   * @throws AkinException if the bytes are not a model of this descriptor
   */
  Descriptor<?> withModel(byte[] model);
}
