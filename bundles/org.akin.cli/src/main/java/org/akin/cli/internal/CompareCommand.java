package org.akin.cli.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.compare.Comparison;
import org.akin.api.compare.DeviationMap;
import org.akin.api.compare.PreparedShape;
import org.akin.api.compare.ShapeComparer;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.picture.Painter;
import org.akin.reports.ComparisonReport;
import org.akin.reports.DeviationPicture;
import org.akin.reports.OutputFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = {
      "Align two parts and say how they are related.",
      "The relation is identical, mirrored, scaled, mirrored-scaled, variant, similar, different or unverified. No library is needed."
    })
final class CompareCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "A",
      description = "A file, or FILE#PART for a part of an assembly.")
  Path first;

  @Parameters(index = "1", paramLabel = "B", description = "The one to compare it with.")
  Path second;

  @Mixin final ToleranceOption tolerance = new ToleranceOption();

  @Option(
      names = "--image",
      paramLabel = "FILE.png",
      description = "Write a picture of both parts, coloured by deviation.")
  Optional<Path> image = Optional.empty();

  @Mixin final UnitOption unit = new UnitOption();
  @Mixin final DescriptorOptions descriptors = new DescriptorOptions();

  private final Session session;

  CompareCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    Optional<OutputFile> imageFile = image.map(file -> new OutputFile(file, "png"));
    Descriptor<?> descriptor = descriptors.single(session);
    PartName firstName = PartName.parse(first.toString());
    PartName secondName = PartName.parse(second.toString());
    ShapeComparer comparer = session.service(ShapeComparer.class);
    PreparedShape a = comparer.prepare(firstName.in(unit.load(firstName.file(), session)));
    PreparedShape b = comparer.prepare(secondName.in(unit.load(secondName.file(), session)));
    Comparison comparison = comparer.compare(a, b, tolerance.millimetres, Cancellation.NONE);
    OptionalDouble distance = distance(descriptor, a.shape().mesh(), b.shape().mesh());
    session.print(
        new ComparisonReport(
            firstName.file(), secondName.file(), comparison, descriptor.id(), distance));
    if (imageFile.isPresent()) {
      DeviationMap map = comparer.deviationMap(a, b, comparison.transform(), Cancellation.NONE);
      var picture = new DeviationPicture(session.service(Painter.class), comparison, map);
      imageFile.get().write(picture.png(firstName.toString(), secondName.toString()));
      session.wrote(imageFile.get().path());
    }
    return ExitStatus.DONE;
  }

  /** The verdict stands without a distance, so a descriptor that fails does not end the command. */
  private <S> OptionalDouble distance(Descriptor<S> descriptor, Mesh a, Mesh b) {
    try {
      return OptionalDouble.of(
          descriptor.distance(
              descriptor.describe(a, Cancellation.NONE),
              descriptor.describe(b, Cancellation.NONE)));
    } catch (AkinException e) {
      session.complain("no distance by " + descriptor.id() + ": " + e.getMessage());
      return OptionalDouble.empty();
    }
  }
}
