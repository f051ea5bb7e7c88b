package org.akin.cli.internal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import org.akin.reports.Format;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that may stand before or after any command's name. */
final class GlobalOptions {
  @Option(
      names = "--library",
      paramLabel = "FILE",
      scope = ScopeType.INHERIT,
      order = 90,
      description = "The library; else AKIN_LIBRARY, or one in your data folder.")
  Optional<Path> library = Optional.empty();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      scope = ScopeType.INHERIT,
      order = 91,
      completionCandidates = Formats.class,
      description = "table (the default), csv, or json with one object a line.")
  Optional<Format> format = Optional.empty();

  @Option(
      names = {"-v", "--verbose"},
      scope = ScopeType.INHERIT,
      order = 92,
      description = "Show the stack trace of a failure.")
  boolean verbose;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      order = 93,
      description = "Show this help.")
  boolean help;

  /** The formats as they are typed. */
  static final class Formats implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(Format.values())
          .map(format -> format.name().toLowerCase(Locale.ROOT))
          .iterator();
    }
  }
}
