package org.akin.ui.internal.library;

import java.util.function.Consumer;
import org.akin.ui.internal.session.Latest;
import org.akin.ui.internal.widgets.VirtualTable;
import org.akin.ui.internal.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** A table over one source of rows at a time. */
final class PagedTable<T> {
  private final VirtualTable<T> table;
  private final Latest fetching;
  private @Nullable PagedRows<T> rows;

  PagedTable(VirtualTable<T> table, Consumer<String> failed) {
    this.table = table;
    fetching = new Latest(table.control(), "Listing the library", failed);
  }

  /** Shows other rows, at the front of the table's stack. */
  void show(PagedRows.Source<T> source) {
    var shown = new PagedRows<>(source, fetching, table::refresh);
    rows = shown;
    table.show(shown);
    shown.reload();
    Widgets.raise(table.control());
  }

  /** Fetches the rows in sight again. */
  void reload() {
    if (rows != null && table.control().getVisible()) {
      rows.reload();
    }
  }
}
