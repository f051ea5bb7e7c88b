package org.akin.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.akin.api.Progress;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.io.ModelLoader;
import org.akin.api.library.Libraries;
import org.akin.evaluation.Evaluation;
import org.akin.evaluation.EvaluationReport;
import org.akin.evaluation.Evaluator;
import org.akin.evaluation.Listing;
import org.akin.reports.OutputFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "evaluate",
    description = {
      "Score descriptors on a labelled set of files.",
      "Each file is a query against the others, ranked as 'search --all --any-size' does. Give --descriptor several times to compare them. No library is needed."
    })
final class EvaluateCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "LISTING",
      description = "Lines of a path, a tab and a class; or a Princeton .cla file.")
  Path listingFile;

  @Mixin final DescriptorOptions descriptors = new DescriptorOptions();

  @Option(names = "--raw", description = "Rank by the descriptor's bare distance, as papers do.")
  boolean raw;

  @Option(
      names = "--fit",
      description =
          "First fit the descriptor's model to the listing's files, without their classes.")
  boolean fit;

  @Option(
      names = "--models",
      paramLabel = "FOLDER",
      description = "Where the listed files are (default: the listing's folder).")
  Optional<Path> models = Optional.empty();

  @Option(
      names = "--plot",
      paramLabel = "FILE.svg",
      description = "Write the precision-recall curves.")
  Optional<Path> plot = Optional.empty();

  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Write the table, the curves and each class's results.")
  Optional<Path> report = Optional.empty();

  @Mixin final ThreadsOption threads = new ThreadsOption();

  private final Session session;

  EvaluateCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    if (fit && descriptors.model.isPresent()) {
      throw new UsageException("give --fit or --model, not both");
    }
    Optional<OutputFile> plotFile = plot.map(file -> new OutputFile(file, "svg"));
    Optional<OutputFile> reportFile = report.map(file -> new OutputFile(file, "html"));
    Map<String, Descriptor<?>> chosen = new LinkedHashMap<>();
    descriptors
        .namedOrDefault()
        .forEach(
            choice ->
                chosen.put(
                    DescriptorOptions.name(choice), DescriptorOptions.resolve(choice, session)));
    ModelLoader loader = session.service(ModelLoader.class);
    Listing listing = Listing.read(listingFile, models, loader);
    var evaluator = new Evaluator(listing, loader, threads.count());

    List<Evaluation> evaluations = new ArrayList<>();
    Progress progress = session.progress();
    chosen.forEach(
        (name, given) -> {
          Descriptor<?> descriptor = fit ? evaluator.fit(given, progress) : given;
          evaluations.add(
              raw
                  ? evaluator.raw(name, descriptor, progress)
                  : evaluator.searched(
                      name, descriptor, session.service(Libraries.class), progress));
        });

    int status =
        session.done(
            evaluations.stream().flatMap(each -> each.failures().stream()).distinct().toList());
    if (status != ExitStatus.DONE) {
      session.tell("A file that failed counts as a miss.");
    }
    var results = new EvaluationReport(listing, raw, evaluations);
    session.print(results);
    plotFile.ifPresent(file -> file.write(out -> out.write(results.plot())));
    plot.ifPresent(session::wrote);
    reportFile.ifPresent(file -> file.write(results::writeHtml));
    report.ifPresent(session::wrote);
    return status;
  }
}
