package org.akin.evaluation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Progress;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.io.ModelLoader;
import org.akin.api.library.Rankings;

/**
 * Ranks every file against the others by a descriptor's bare distance, as the papers do. Equal
 * distances are ordered by the signatures' bytes, since a listing's order gives its classes away.
 */
final class RawRanking<S> {
  private record Described<S>(int position, S signature, int hash) {}

  private final Descriptor<S> descriptor;
  private final int threads;
  private final Progress progress;

  RawRanking(Descriptor<S> descriptor, int threads, Progress progress) {
    this.descriptor = descriptor;
    this.threads = threads;
    this.progress = progress;
  }

  Rankings rank(List<Path> files, ModelLoader loader) {
    var examples = new Examples(files, loader);
    List<Described<S>> described =
        inParallel(
                "Describing",
                files.size(),
                position -> describe(position, files.get(position), examples))
            .stream()
            .flatMap(Optional::stream)
            .sorted(Comparator.comparingInt(Described::hash))
            .toList();
    List<int[]> ranked =
        inParallel("Matching", described.size(), query -> order(described.get(query), described));
    List<int[]> orders = new ArrayList<>(Collections.nCopies(files.size(), new int[0]));
    for (int query = 0; query < described.size(); query++) {
      orders.set(described.get(query).position(), ranked.get(query));
    }
    return new Rankings(orders, examples.failures());
  }

  private Optional<Described<S>> describe(int position, Path file, Examples examples) {
    try {
      byte[] stored =
          descriptor.encode(descriptor.describe(examples.mesh(file, progress), progress));
      return Optional.of(
          new Described<>(position, descriptor.decode(stored), Arrays.hashCode(stored)));
    } catch (CancellationException e) {
      throw e;
    } catch (RuntimeException e) {
      examples.fail(
          file,
          e instanceof AkinException
              ? String.valueOf(e.getMessage())
              : descriptor.id() + " threw " + e);
      return Optional.empty();
    }
  }

  private int[] order(Described<S> query, List<Described<S>> all) {
    record Match(int position, double distance) {}
    return all.stream()
        .filter(other -> other.position() != query.position())
        .map(
            other ->
                new Match(
                    other.position(), descriptor.distance(query.signature(), other.signature())))
        .sorted(Comparator.comparingDouble(Match::distance))
        .mapToInt(Match::position)
        .toArray();
  }

  private <T> List<T> inParallel(String task, int count, IntFunction<T> work) {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<Future<T>> futures =
          IntStream.range(0, count).mapToObj(i -> pool.submit(() -> work.apply(i))).toList();
      List<T> results = new ArrayList<>();
      for (Future<T> future : futures) {
        progress.check();
        results.add(future.get());
        progress.report(task, results.size(), count);
      }
      return results;
    } catch (ExecutionException e) {
      throw new AkinException(descriptor.id() + " failed: " + e.getCause(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } finally {
      pool.shutdownNow();
    }
  }
}
