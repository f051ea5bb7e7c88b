package org.akin.api.descriptor;

import java.util.List;
import java.util.Map;
import org.akin.api.AkinException;

/** A descriptor with options. */
public interface Configurable {
  /** Returns the options, with the values that this instance uses. */
  List<Option> options();

  /**
   * Returns the descriptor with some options changed; this one stays as it is.
   *
   * @param values by option name; the caller has checked that each name is an option
   * @throws AkinException if a value is not allowed
   */
  Descriptor<?> configure(Map<String, String> values);

  /**
   * One option.
   *
   * @param name what users type
   * @param value its present value
   * @param description what it does and which values it takes
   */
  record Option(String name, String value, String description) {}
}
