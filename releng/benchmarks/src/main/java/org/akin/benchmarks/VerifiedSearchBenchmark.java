package org.akin.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Progress;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.api.compare.Relation;
import org.akin.api.io.ModelLoader;
import org.akin.api.library.Condition;
import org.akin.api.library.DuplicateGroup;
import org.akin.api.library.DuplicateOptions;
import org.akin.api.library.Hit;
import org.akin.api.library.IndexRequest;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.api.library.LibraryPart;
import org.akin.api.library.PartFilter;
import org.akin.api.library.Query;
import org.akin.api.library.SearchOptions;
import org.akin.headless.Akin;

/**
 * Verdicts through a library of {@code freecad}'s STEP files and labelled families, with each query
 * in a random pose: finding an STL's own STEP file, false {@code identical}s by Open CASCADE's
 * figures, duplicates, and "nothing close".
 *
 * <p>Arguments: take every so manyth pair (8; 1 is all); take every so manyth of those and of the
 * families' parts as a query (3); a library file to keep between runs.
 */
public final class VerifiedSearchBenchmark {
  private static final Set<Relation> EITHER_HAND =
      EnumSet.of(Relation.IDENTICAL, Relation.MIRRORED);

  /** The folders whose parts look alike, model-labelled; any other folder stands for itself. */
  private static final Map<String, Pattern> KINDS =
      new TreeMap<>(
          Map.of(
              "electronics", Pattern.compile("^Electr"),
              "extrusions", Pattern.compile("Profiles|Construction blocks"),
              "panels", Pattern.compile("Doors|Windows"),
              "rings", Pattern.compile("Washers|RetainingRings|Bearings|Nuts|Pulleys"),
              "screws", Pattern.compile("Screws")));

  private final Path set;
  private final Library library;
  private final ModelLoader loader;
  private final Map<Path, OcctFigures> figures = new HashMap<>();
  private final Random random = new Random(1);
  private final DoubleStream.Builder times = DoubleStream.builder();
  private int identicalPairs;
  private int falsePairs;

  private VerifiedSearchBenchmark(Path set, Library library, ModelLoader loader)
      throws IOException {
    this.set = set;
    this.library = library;
    this.loader = loader;
    OcctFigures.of(set).forEach(file -> figures.put(file.file(), file));
  }

  /** Runs the benchmark. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path set = Bench.data("freecad").toRealPath();
    List<String[]> pairs =
        every(args.length > 0 ? Integer.parseInt(args[0]) : 8, rows(set, "pairs.tsv"));
    List<String[]> families = rows(set, "families.tsv");
    int queryStep = args.length > 1 ? Integer.parseInt(args[1]) : 3;
    try (Akin akin = Akin.start(Bench.HOME);
        var scratch = new Scratch();
        Library library =
            akin.service(Libraries.class)
                .openOrCreate(args.length > 2 ? Path.of(args[2]) : scratch.file("parts.akin"))) {
      List<Path> files =
          Stream.concat(pairs.stream(), families.stream()).map(row -> set.resolve(row[0])).toList();
      library.index(IndexRequest.of(files), Progress.NONE);
      Bench.print("Parts in the library", (double) library.status().parts(), "");
      var benchmark = new VerifiedSearchBenchmark(set, library, akin.service(ModelLoader.class));
      benchmark.pairs(every(queryStep, pairs));
      benchmark.duplicates();
      benchmark.labelKinds(scratch.file("kinds.csv"));
      benchmark.nothingClose(every(queryStep, families));
    }
  }

  private static List<String[]> rows(Path set, String listing) throws IOException {
    return Files.readAllLines(set.resolve(listing)).stream()
        .map(line -> line.split("\t", -1))
        .toList();
  }

  private static <T> List<T> every(int step, List<T> all) {
    return IntStream.range(0, all.size())
        .filter(i -> (i + 1) % step == 0)
        .mapToObj(all::get)
        .toList();
  }

  private void pairs(List<String[]> pairs) {
    Bench.print("Queries of each kind", pairs.size(), "");
    find(
        "STL finds its STEP as identical",
        pairs,
        Transform.IDENTITY,
        EnumSet.of(Relation.IDENTICAL));
    find("Scaled by 25.4, as scaled", pairs, Transform.scaling(25.4), EnumSet.of(Relation.SCALED));
    find("Reflected, as mirrored or identical", pairs, Transform.scaling(-1, 1, 1), EITHER_HAND);
    double[] all = times.build().toArray();
    Bench.print("Verified search, median", Bench.quantile(all, 0.5), "ms");
    Bench.print("Verified search, 95th percentile", Bench.quantile(all, 0.95), "ms");
    reportFalse("Search");
  }

  private void find(String what, List<String[]> pairs, Transform change, Set<Relation> right) {
    int found = 0;
    for (String[] pair : pairs) {
      Mesh stl =
          loader
              .load(set.resolve(pair[1]), LengthUnit.MILLIMETRE, Cancellation.NONE)
              .whole()
              .mesh();
      var query = new Query.OfShape(Shape.of(RandomPose.of(stl.transformed(change), random)));
      List<Hit> hits = new ArrayList<>();
      times.add(
          Bench.milliseconds(
              () ->
                  hits.addAll(
                      library.search(query, SearchOptions.DEFAULT, Cancellation.NONE).hits())));
      Path step = set.resolve(pair[0]);
      Optional<Hit> own =
          hits.stream()
              .filter(hit -> hit.part().file().equals(step) && hit.part().position() == 0)
              .findAny();
      if (own.filter(hit -> right.contains(hit.relation())).isPresent()) {
        found++;
      } else {
        System.err.println(what + ": " + pair[0] + ": " + own.map(Hit::relation));
      }
      if (change.equals(Transform.IDENTITY)) {
        hits.stream()
            .filter(hit -> hit.relation() == Relation.IDENTICAL)
            .forEach(hit -> check(step, hit.part()));
      }
    }
    Bench.print(what, 100.0 * found / pairs.size(), "%");
  }

  private void check(Path step, LibraryPart identical) {
    OcctFigures one = figures.get(step);
    OcctFigures other = figures.get(identical.file());
    if (one != null && other != null && identical.position() == 0 && !one.equals(other)) {
      identicalPairs++;
      if (!one.agreesWith(other)) {
        falsePairs++;
        System.err.println("Called identical: " + one + " and " + other);
      }
    }
  }

  private void reportFalse(String where) {
    Bench.print(where + ": pairs of STEP files called identical", identicalPairs, "");
    Bench.print("  of those, over 0.1% apart in area or volume", falsePairs, "");
    identicalPairs = 0;
    falsePairs = 0;
  }

  private void duplicates() {
    List<DuplicateGroup> groups = new ArrayList<>();
    double time =
        Bench.milliseconds(
            () ->
                groups.addAll(library.duplicates(DuplicateOptions.wholeLibrary(), Progress.NONE)));
    Bench.print("Duplicates: " + groups.size() + " groups", time / 1000, "s");
    for (DuplicateGroup group : groups) {
      List<LibraryPart> wholes =
          group.members().stream()
              .filter(
                  member ->
                      member.relation() == Relation.IDENTICAL && member.part().position() == 0)
              .map(DuplicateGroup.Member::part)
              .toList();
      for (int i = 0; i < wholes.size(); i++) {
        for (LibraryPart later : wholes.subList(i + 1, wholes.size())) {
          check(wholes.get(i).file(), later);
        }
      }
    }
    reportFalse("Duplicates");
  }

  private String kind(Path file) {
    String folder = String.valueOf(set.relativize(file).getParent());
    return KINDS.entrySet().stream()
        .filter(kind -> kind.getValue().matcher(folder).find())
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(folder);
  }

  /** Gives whole files an attribute by which a search can leave out a kind. */
  private void labelKinds(Path csv) throws IOException {
    var files = new PartFilter(Optional.empty(), true, false, "", List.of());
    Stream<String> rows =
        library.catalogue().parts(files, 0, Integer.MAX_VALUE).stream()
            .map(part -> part.file() + "\t" + kind(part.file()) + "\t1");
    Files.write(csv, Stream.concat(Stream.of("file\tkind\twhole"), rows).toList());
    library.importAttributes(csv, Optional.empty());
  }

  private void nothingClose(List<String[]> parts) {
    int without = 0;
    int with = 0;
    for (String[] part : parts) {
      Path file = set.resolve(part[0]);
      without += isAlone(file, "kind!=" + kind(file)) ? 1 : 0;
      with += isAlone(file, "whole=1") ? 1 : 0;
    }
    Bench.print(
        "Nothing close, with the family and its like left out",
        100.0 * without / parts.size(),
        "%");
    Bench.print("Nothing close, with the family present", 100.0 * with / parts.size(), "%");
  }

  private boolean isAlone(Path file, String condition) {
    List<Condition> where = List.of(Condition.parse(condition), Condition.parse("whole=1"));
    // Two hits, since the part's own STEP file does not count as its family.
    var options =
        new SearchOptions(Optional.empty(), 2, false, false, OptionalDouble.empty(), where, false);
    String twin = file.toString().replaceFirst("\\.[^.]*$", ".");
    return library.search(Query.of(file), options, Cancellation.NONE).hits().stream()
        .allMatch(hit -> hit.part().file().toString().startsWith(twin));
  }
}
