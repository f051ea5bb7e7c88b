package org.akin.api.library;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * A descriptor as a user names it. A library remembers the options and the model, so there an id
 * alone means the descriptor as it was last indexed with.
 *
 * @param options values by option name, for those that differ from the default
 * @param model a file written by training, in place of the shipped model
 */
public record DescriptorChoice(String id, Map<String, String> options, Optional<Path> model) {
  /** Copies the options. */
  public DescriptorChoice {
    options = Map.copyOf(options);
  }

  /** Returns the choice of an id alone. */
  public static DescriptorChoice of(String id) {
    return new DescriptorChoice(id, Map.of(), Optional.empty());
  }
}
