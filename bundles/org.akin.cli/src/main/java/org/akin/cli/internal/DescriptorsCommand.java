package org.akin.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.akin.api.descriptor.Configurable;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.library.DescriptorChoice;
import org.akin.api.library.Descriptors;
import org.akin.reports.Fields;
import org.akin.reports.Format;
import org.akin.reports.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "descriptors",
    description = "List the ways of telling shapes apart, or the options of one.")
final class DescriptorsCommand implements Runnable {
  @Parameters(
      paramLabel = "ID",
      arity = "0..1",
      description = "The descriptor whose options to list.")
  Optional<String> id = Optional.empty();

  private final Session session;

  DescriptorsCommand(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    if (id.isPresent()) {
      List<Fields> options =
          options(DescriptorOptions.resolve(DescriptorChoice.of(id.get()), session));
      session.print(Report.listing(options, "It has no options."));
      return;
    }
    List<Fields> rows = new ArrayList<>();
    for (Descriptor<?> descriptor : session.service(Descriptors.class).all()) {
      var row =
          new Fields()
              .with("id", descriptor.id())
              .with("version", descriptor.version())
              .with("description", descriptor.description());
      rows.add(session.format() == Format.JSON ? row.with("options", options(descriptor)) : row);
    }
    session.print(Report.listing(rows, "No descriptor is installed."));
  }

  private static List<Fields> options(Descriptor<?> descriptor) {
    if (!(descriptor instanceof Configurable configurable)) {
      return List.of();
    }
    return configurable.options().stream()
        .map(
            option ->
                new Fields()
                    .with("option", option.name())
                    .with("default", option.value())
                    .with("description", option.description()))
        .toList();
  }
}
