package org.akin.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.akin.api.AkinException;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.io.ModelLoader;
import org.akin.evaluation.Examples;
import org.akin.reports.Fields;
import org.akin.reports.Figures;
import org.akin.reports.OutputFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description = {
      "Fit a descriptor's model to your own parts.",
      "No labels are needed. Use the model with --model in index, compare and evaluate."
    })
final class TrainCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Folders, files, or listings of files.")
  List<Path> sources = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The model file to write.")
  Path output;

  @Option(
      names = "--exclude",
      paramLabel = "LISTING",
      description =
          "Leave out these files, and all others of the same names, such as their STEP or STL twins; may be repeated.")
  List<Path> exclusions = new ArrayList<>();

  @Option(names = "--force", description = "Replace the model file if it is there.")
  boolean force;

  @Mixin final DescriptorOptions descriptors = new DescriptorOptions();

  private final Session session;

  TrainCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    ModelLoader loader = session.service(ModelLoader.class);
    if (loader.readerFor(output).isPresent() || loader.isNativeCad(output)) {
      throw new UsageException(
          output + ": this is the name of a CAD file; choose one such as parts.model");
    }
    var modelFile = new OutputFile(output);
    if (Files.exists(output) && !force) {
      throw new AkinException(output + ": it is there already; --force replaces it");
    }
    Descriptor<?> descriptor = descriptors.single(session);
    Examples examples = Examples.gather(sources, exclusions, loader);
    modelFile.write(examples.train(descriptor, session.progress()));
    int status = session.done(examples.failures());
    session.print(
        "Fitted "
            + descriptor.id()
            + " to a set of "
            + Figures.count(examples.count(), "file")
            + ", and wrote "
            + output,
        new Fields()
            .with("descriptor", descriptor.id())
            .with("model", modelFile.path())
            .with("files", examples.count())
            .with("failed", examples.failures().size()));
    return status;
  }
}
