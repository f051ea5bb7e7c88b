package org.akin.compare.internal.inside;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Shape;
import org.akin.api.compare.PartInPart;
import org.osgi.service.component.annotations.Component;

/**
 * Part-in-part search: {@link PairHistogram}s shortlist the candidates, and the {@link Fragment} is
 * then placed on each of those.
 */
@Component
public final class FragmentSearch implements PartInPart {
  private static final int QUERY_POINTS = 1000;
  private static final int SHORTLIST = 32;

  /** Room alone favours every large shape, and likeness alone any of the query's own size. */
  private static final double EXCESS_WEIGHT = 2;

  /** A shape on which less of the query lies does not contain it. */
  private static final double CONTAINED = 0.7;

  @Override
  public int version() {
    return 1;
  }

  @Override
  public byte[] summarize(Shape shape) {
    return PairHistogram.of(Cloud.of(shape.mesh(), PairHistogram.POINTS)).bytes();
  }

  @Override
  public List<Container> search(
      Shape query,
      List<byte[]> summaries,
      IntFunction<Optional<Shape>> shapes,
      int limit,
      Cancellation cancellation) {
    Cloud cloud = Cloud.smoothed(query.mesh(), QUERY_POINTS);
    if (cloud.samples().isEmpty()) {
      throw new AkinException("the query has no surface: none of its triangles has an area");
    }
    List<PairHistogram> wholes = summaries.stream().map(PairHistogram::new).toList();
    List<Container> found = search(cloud, wholes, shapes, limit, cancellation);
    // An open surface has no outside, so a scan may well come with its normals reversed.
    return found.isEmpty() ? search(cloud.reversed(), wholes, shapes, limit, cancellation) : found;
  }

  private static List<Container> search(
      Cloud cloud,
      List<PairHistogram> wholes,
      IntFunction<Optional<Shape>> shapes,
      int limit,
      Cancellation cancellation) {
    var fragment = new Fragment(cloud);
    return shortlist(PairHistogram.of(cloud), wholes, Math.max(SHORTLIST, limit)).parallelStream()
        .flatMap(
            index ->
                shapes
                    .apply(index)
                    .flatMap(
                        s -> fragment.placeOn(s.mesh(), wholes.get(index).area(), cancellation))
                    .map(containment -> new Container(index, containment))
                    .stream())
        .filter(container -> container.containment().queryShare() >= CONTAINED)
        .sorted(Comparator.comparingDouble(container -> -container.containment().score()))
        .limit(limit)
        .toList();
  }

  static List<Integer> shortlist(PairHistogram query, List<PairHistogram> wholes, int count) {
    double[] costs =
        wholes.stream()
            .mapToDouble(
                whole -> EXCESS_WEIGHT * query.excessOver(whole) + query.divergenceFrom(whole))
            .toArray();
    return IntStream.range(0, costs.length)
        .filter(i -> wholes.get(i).area() >= CONTAINED * query.area())
        .boxed()
        .sorted(Comparator.comparingDouble(i -> costs[i]))
        .limit(count)
        .toList();
  }
}
