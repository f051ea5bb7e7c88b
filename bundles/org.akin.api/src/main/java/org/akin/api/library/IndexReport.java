package org.akin.api.library;

import java.nio.file.Path;
import java.util.List;

/**
 * What one run of indexing did, in files. The lists are ordered by path.
 *
 * @param updated files that changed, moved, came back or got a new signature
 * @param removed files that have gone; their attributes and decisions are kept
 * @param failures the files that failed, now or in an earlier run and unchanged since
 * @param skipped files in a CAD system's own format, to be exported as STEP
 * @param warnings whole sentences on such things as an offline folder or an implausible size
 */
public record IndexReport(
    int added,
    int updated,
    int unchanged,
    int removed,
    List<Failure> failures,
    List<Path> skipped,
    List<String> warnings) {}
