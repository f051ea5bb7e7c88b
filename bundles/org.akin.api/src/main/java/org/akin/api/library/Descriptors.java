package org.akin.api.library;

import java.util.List;
import org.akin.api.AkinException;
import org.akin.api.descriptor.Descriptor;

/** The service that finds the installed descriptors. */
public interface Descriptors {
  /** The descriptor of a new library. */
  String DEFAULT = "cm-dense";

  /** Returns the descriptors with their default options, ordered by id. */
  List<Descriptor<?>> all();

  /**
   * Returns a descriptor with its options and model set.
   *
   * @throws AkinException if the id or an option is unknown; the message lists the known ones
   */
  Descriptor<?> get(DescriptorChoice choice);

  /** Calls the listener, on any thread, whenever a descriptor comes or goes. */
  void addListener(Runnable listener);

  /** Stops calling the listener. */
  void removeListener(Runnable listener);
}
