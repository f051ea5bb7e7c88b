package org.akin.evaluation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.akin.api.library.Failure;
import org.akin.api.library.Rankings;

/**
 * How one descriptor did on a listing. A file that is alone in its class is no query. A file that
 * failed counts as a query that found nothing and as a member that nobody found.
 *
 * @param name the descriptor with the options that set it apart
 * @param classes the scores of each class that has queries, by name
 */
public record Evaluation(
    String name, Scores overall, Map<String, Scores> classes, List<Failure> failures) {
  static Evaluation of(String name, Listing listing, Rankings rankings) {
    List<String> labels = listing.entries().stream().map(Listing.Entry::label).toList();
    Map<String, Long> sizes =
        labels.stream().collect(Collectors.groupingBy(label -> label, Collectors.counting()));
    List<Retrieval> all = new ArrayList<>();
    Map<String, List<Retrieval>> byClass = new HashMap<>();
    for (int query = 0; query < labels.size(); query++) {
      String label = labels.get(query);
      int relevant = sizes.getOrDefault(label, 0L).intValue() - 1;
      if (relevant > 0) {
        int[] order = rankings.orders().get(query);
        int[] ranks =
            IntStream.rangeClosed(1, order.length)
                .filter(rank -> labels.get(order[rank - 1]).equals(label))
                .toArray();
        all.add(new Retrieval(ranks, relevant, labels.size() - 1));
        byClass.computeIfAbsent(label, _ -> new ArrayList<>()).add(all.getLast());
      }
    }
    Map<String, Scores> classes = new TreeMap<>();
    byClass.forEach((label, queries) -> classes.put(label, new Scores(queries)));
    return new Evaluation(name, new Scores(all), classes, rankings.failures());
  }
}
