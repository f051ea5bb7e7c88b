package org.akin.reports;

import java.util.List;

/** A result that can be printed in every {@link Format}. */
public interface Report {
  /** Returns the result for a person at a terminal, in whole lines. */
  String text();

  /** Returns the result for a program: each object becomes one line of JSON. */
  List<Fields> objects();

  /** Returns the result for a spreadsheet; by default one row for each object. */
  default Table table() {
    return Table.of(objects());
  }

  /** Returns the report that has this text and these objects. */
  static Report of(String text, List<Fields> objects) {
    return new PlainReport(text, objects);
  }

  /** Returns the report whose text is a table of its objects, or a sentence if there are none. */
  static Report listing(List<Fields> objects, String none) {
    return of(objects.isEmpty() ? none + "\n" : Table.of(objects).aligned(), objects);
  }
}
