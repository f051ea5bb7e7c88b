package org.akin.ui.internal.widgets;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a table, which need not all be in memory. */
public interface Rows<T> {
  /** Returns the rows of a list. */
  static <T> Rows<T> of(List<T> list) {
    return new Rows<>() {
      @Override
      public int count() {
        return list.size();
      }

      @Override
      public T at(int index) {
        return list.get(index);
      }
    };
  }

  /** Returns how many there are. */
  int count();

  /** Returns a row at once, or null if it is still being fetched. */
  @Nullable T at(int index);

  /** Returns a row if it is at hand, without fetching it. */
  default @Nullable T peek(int index) {
    return at(index);
  }
}
