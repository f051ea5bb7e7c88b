package org.akin.library.internal.descriptor;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.api.descriptor.Descriptor;

/** The descriptors that bundles provide just now, with their default settings. */
@FunctionalInterface
public interface Installed {
  /** Returns them, starting each only when the stream reaches it; a likely one comes first. */
  Stream<Descriptor<?>> stream(String wanted);

  /** Returns the descriptor with an id. */
  default Optional<Descriptor<?>> find(String id) {
    return stream(id).filter(descriptor -> descriptor.id().equals(id)).findFirst();
  }

  /**
   * Returns the descriptor with an id.
   *
   * @throws AkinException if there is none
   */
  default Descriptor<?> require(String id) {
    return find(id)
        .orElseThrow(
            () ->
                new AkinException(
                    "unknown descriptor '%s'; the installed ones are %s"
                        .formatted(
                            id,
                            stream(id)
                                .map(Descriptor::id)
                                .sorted()
                                .collect(Collectors.joining(", ")))));
  }
}
