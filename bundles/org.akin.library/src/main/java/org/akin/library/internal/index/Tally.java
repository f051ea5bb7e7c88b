package org.akin.library.internal.index;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.akin.api.library.Failure;
import org.akin.api.library.IndexReport;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.StoredFailure;

/** What a run has done so far, by file id. Only the run's own thread uses it. */
final class Tally {
  private static final int MOST_SIZE_WARNINGS = 10;

  private final BitSet seen = new BitSet();
  private final BitSet added = new BitSet();
  private final BitSet updated = new BitSet();
  private final BitSet removed = new BitSet();
  private final List<Failure> unlisted = new ArrayList<>();
  private final Set<Path> skipped = new TreeSet<>();
  private final Set<Path> offline = new TreeSet<>();
  private final Set<String> warnings = new TreeSet<>();
  private final Map<Path, String> oddSizes = new TreeMap<>();

  void see(int file) {
    seen.set(file);
  }

  boolean hasSeen(int file) {
    return seen.get(file);
  }

  void add(int file) {
    seen.set(file);
    added.set(file);
  }

  void update(int file) {
    seen.set(file);
    updated.set(file);
  }

  void remove(BitSet files) {
    removed.or(files);
  }

  void move(int from, int to) {
    removed.clear(from);
    added.clear(to);
    update(to);
  }

  /** Counts the failure of a file that has no row. */
  void fail(Failure failure) {
    unlisted.add(failure);
  }

  void skip(Path file) {
    skipped.add(file);
  }

  void offline(Path folder) {
    offline.add(folder);
  }

  /** Takes back the warning about a folder that has turned up elsewhere. */
  void found(Path folder) {
    offline.remove(folder);
    warn(folder + " has gone and all its files have turned up elsewhere, so it counts as moved.");
  }

  void warn(String sentence) {
    warnings.add(sentence);
  }

  /** Notes what is to be said of a file's size, in place of what was said before. */
  void judgeSize(Path file, Optional<String> sentence) {
    oddSizes.compute(file, (_, _) -> sentence.orElse(null));
  }

  IndexReport report(Sql sql) {
    List<Failure> failures = new ArrayList<>(unlisted);
    var counted = (BitSet) seen.clone();
    for (StoredFailure failure : StoredFailure.page(sql, 0, Integer.MAX_VALUE)) {
      if (seen.get(failure.file())) {
        failures.add(failure.failure());
        counted.clear(failure.file());
      }
    }
    failures.sort(Comparator.comparing(Failure::file));
    int fresh = (int) counted.stream().filter(added::get).count();
    int changed = (int) counted.stream().filter(id -> updated.get(id) && !added.get(id)).count();
    return new IndexReport(
        fresh,
        changed,
        counted.cardinality() - fresh - changed,
        removed.cardinality(),
        failures,
        List.copyOf(skipped),
        sentences());
  }

  private List<String> sentences() {
    List<String> all = new ArrayList<>();
    for (Path folder : offline) {
      all.add(
          folder
              + " is missing or empty and may be offline; nothing in it was removed from the"
              + " library. If it has gone for good, forget it.");
    }
    all.addAll(warnings);
    oddSizes.values().stream().limit(MOST_SIZE_WARNINGS).forEach(all::add);
    if (oddSizes.size() > MOST_SIZE_WARNINGS) {
      all.add(
          "More files have such implausible sizes: "
              + (oddSizes.size() - MOST_SIZE_WARNINGS)
              + ".");
    }
    return all;
  }
}
