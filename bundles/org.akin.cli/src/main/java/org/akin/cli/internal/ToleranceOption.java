package org.akin.cli.internal;

import java.util.OptionalDouble;
import picocli.CommandLine.Option;

/** How far two parts may differ and still be the same. */
final class ToleranceOption {
  @Option(
      names = "--tolerance",
      paramLabel = "MM",
      converter = Converters.Millimetres.class,
      description = "The deviation allowed (default: it follows how finely the parts are meshed).")
  OptionalDouble millimetres = OptionalDouble.empty();
}
