package org.akin.reports;

/** The ways to print a {@link Report}. */
public enum Format {
  /** Aligned text for a person. */
  TABLE,
  /** Comma-separated values under a header, safe to open in a spreadsheet. */
  CSV,
  /** One JSON object a line. */
  JSON;

  /** Returns the report in this format. */
  public String of(Report report) {
    return switch (this) {
      case TABLE -> report.text();
      case CSV -> Csv.of(report.table(), true);
      case JSON -> JsonLines.of(report.objects());
    };
  }

  /** Returns a report that follows another of its kind in one stream, under the same header. */
  public String following(Report report) {
    return switch (this) {
      case TABLE -> "\n" + of(report);
      case CSV -> Csv.of(report.table(), false);
      case JSON -> of(report);
    };
  }
}
