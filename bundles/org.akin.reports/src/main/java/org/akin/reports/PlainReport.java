package org.akin.reports;

import java.util.List;

/** A report that is only its text and its objects. */
record PlainReport(String text, List<Fields> objects) implements Report {}
