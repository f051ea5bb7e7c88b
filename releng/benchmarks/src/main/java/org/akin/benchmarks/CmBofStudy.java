package org.akin.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.akin.api.Progress;
import org.akin.api.descriptor.Configurable;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.descriptor.Trainable;
import org.akin.api.io.ModelLoader;
import org.akin.api.stage.Codebooks;
import org.akin.api.stage.ViewFeatures;
import org.akin.evaluation.Evaluator;
import org.akin.evaluation.Examples;
import org.akin.evaluation.Listing;
import org.akin.evaluation.Measure;
import org.akin.evaluation.Scores;
import org.akin.headless.Akin;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;

/**
 * Repeats sections 4.1 to 4.4 of the CM-BOF paper with the product's own descriptor, and prints a
 * Markdown table. Two services that outrank the product's share SIFT features between the settings
 * and vary the codebook's fit.
 *
 * <p>Arguments: a labelled listing; n, to take every n-th of its classes; and any number of other
 * listings or folders to train on.
 */
public final class CmBofStudy {
  private static final int ALL = Integer.MAX_VALUE;
  private static final int RUNS = 3;

  private final ModelLoader loader;
  private final Evaluator evaluator;
  private final VariedCodebooks codebooks;
  private final Descriptor<?> shipped;

  private CmBofStudy(Akin akin, Listing listing) throws InvalidSyntaxException {
    loader = akin.service(ModelLoader.class);
    evaluator = new Evaluator(listing, loader, Runtime.getRuntime().availableProcessors());
    codebooks = new VariedCodebooks(akin.service(Codebooks.class));
    BundleContext context = akin.context();
    var sift = new RememberedFeatures(Bench.service(akin, ViewFeatures.class, ViewFeatures.SIFT));
    var first =
        FrameworkUtil.asDictionary(Map.of(Constants.SERVICE_RANKING, 100, "features", "sift"));
    context.registerService(ViewFeatures.class, sift, first);
    context.registerService(Codebooks.class, codebooks, first);
    shipped = Bench.service(akin, Descriptor.class, "(id=cm-bof)");
  }

  /** Runs the studies. */
  public static void main(String[] arguments) throws Exception {
    if (arguments.length == 0) {
      System.err.println("Usage: CmBofStudy LISTING [EVERY-NTH-CLASS [TRAINING-SOURCE...]]");
      System.exit(2);
    }
    try (Akin akin = Akin.start(Bench.HOME)) {
      Listing all =
          Listing.read(Path.of(arguments[0]), Optional.empty(), akin.service(ModelLoader.class));
      Listing listing =
          everyNthClass(all, arguments.length > 1 ? Integer.parseInt(arguments[1]) : 1);
      System.out.println(listing.entries().size() + " files of " + listing.file() + "\n");
      new CmBofStudy(akin, listing).run(Arrays.stream(arguments).skip(2).map(Path::of).toList());
    }
  }

  private static Listing everyNthClass(Listing all, int n) {
    List<String> classes = all.entries().stream().map(Listing.Entry::label).distinct().toList();
    return new Listing(
        all.file(),
        all.entries().stream().filter(e -> classes.indexOf(e.label()) % n == 0).toList());
  }

  private void run(List<Path> sources) {
    System.out.println("| Setting | NN | First tier | Second tier | DCG |\n|---|---|---|---|---|");
    Descriptor<?> standard = fit(shipped, 0, ALL);
    print("The paper's: 66 views, 1500 words by k-means on the set itself, max", standard);
    for (int views : List.of(6, 18, 258)) {
      print(views + " views", with(standard, "views", views));
    }
    for (int words : List.of(100, 500, 3000)) {
      print(words + " words", fit(with(shipped, "words", words), 0, ALL));
    }
    for (int run = 1; run < RUNS; run++) {
      print("k-means, run " + (run + 1), fit(shipped, run, ALL));
    }
    for (int run = 0; run < RUNS; run++) {
      print("Random words, run " + (run + 1), fit(with(shipped, "codebook", "random"), run, ALL));
    }
    for (int features : List.of(2_000, 15_000)) {
      print("Trained on " + features + " features", fit(shipped, 0, features));
    }
    codebooks.vary(0, ALL);
    for (Path source : sources) {
      byte[] model =
          Examples.gather(List.of(source), List.of(), loader).train(shipped, Progress.NONE);
      print("Trained on " + source, ((Trainable) shipped).withModel(model));
    }
    print("The shipped codebook", shipped);
    for (String distance : List.of("min", "avg", "l1")) {
      print("Distance " + distance, with(standard, "distance", distance));
    }
  }

  private Descriptor<?> fit(Descriptor<?> descriptor, int run, int mostFeatures) {
    codebooks.vary(run, mostFeatures);
    return evaluator.fit(descriptor, Progress.NONE);
  }

  private static Descriptor<?> with(Descriptor<?> descriptor, String option, Object value) {
    return ((Configurable) descriptor).configure(Map.of(option, value.toString()));
  }

  private void print(String setting, Descriptor<?> descriptor) {
    Scores scores = evaluator.raw(setting, descriptor, Progress.NONE).overall();
    System.out.print("| " + setting + " |");
    for (Measure measure : List.of(Measure.NN, Measure.FT, Measure.ST, Measure.DCG)) {
      System.out.printf(Locale.ROOT, " %.1f |", scores.percent(measure));
    }
    System.out.println();
  }
}
