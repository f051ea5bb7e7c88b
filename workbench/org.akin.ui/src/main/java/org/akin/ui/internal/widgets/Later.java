package org.akin.ui.internal.widgets;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds what a workbench part makes only when its controls are created. */
public final class Later<T> {
  private @Nullable T value;

  /** Sets the value. */
  public void set(T made) {
    value = made;
  }

  /** Returns the value, which must have been set. */
  public T get() {
    return Objects.requireNonNull(value);
  }
}
