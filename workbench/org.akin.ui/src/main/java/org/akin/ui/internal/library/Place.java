package org.akin.ui.internal.library;

import java.nio.file.Path;
import org.eclipse.core.runtime.IAdaptable;
import org.jspecify.annotations.Nullable;

/** A node of the Library view's tree. */
sealed interface Place {
  /** The whole library. */
  record Everything() implements Place {}

  /** The files that could not be indexed. */
  record Failures() implements Place {}

  /** A folder. Other plug-ins adapt it to {@link Path}. */
  record Folder(Path path) implements Place, IAdaptable {
    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
      return type == Path.class ? type.cast(path) : null;
    }
  }
}
