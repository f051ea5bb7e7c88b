package org.akin.api.library;

import java.nio.file.Path;

/**
 * A file, or a part of one, that could not be indexed.
 *
 * @param cause the reason in plain words, without the file's name
 */
public record Failure(Path file, String cause) {}
