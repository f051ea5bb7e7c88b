package org.akin.reports;

import java.io.IOException;
import java.io.Writer;
import org.akin.api.Progress;

/** A report that can also be a web page with pictures of its parts. */
public interface IllustratedReport extends Report {
  /** Writes one self-contained HTML page. */
  void writeHtml(Writer out, Thumbnails thumbnails, Progress progress) throws IOException;
}
