package org.akin.reports;

import java.util.Optional;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.api.compare.Comparison;
import org.akin.api.compare.Relation;
import org.akin.api.library.Hit;
import org.akin.api.library.SearchResult;
import org.akin.geometry.Transforms;

/**
 * Turns a query and its aligned hits the same way for their pictures: the way that the first such
 * hit stands in its file. Nothing is reflected, so a mirror image still looks like one.
 */
final class CommonPose {
  private CommonPose() {}

  static Mesh query(SearchResult result) {
    return result.query().mesh().transformed(ofQuery(result));
  }

  static Transform of(Hit hit, SearchResult result) {
    return alignment(hit)
        .map(onto -> unreflected(Transforms.inverse(onto).then(ofQuery(result))))
        .orElse(Transform.IDENTITY);
  }

  private static Transform ofQuery(SearchResult result) {
    return unreflected(
        result.hits().stream()
            .flatMap(hit -> alignment(hit).stream())
            .findFirst()
            .orElse(Transform.IDENTITY));
  }

  private static Optional<Transform> alignment(Hit hit) {
    return hit.comparison()
        .filter(comparison -> comparison.relation() != Relation.DIFFERENT)
        .map(Comparison::transform);
  }

  private static Transform unreflected(Transform pose) {
    return pose.determinant() < 0 ? pose.then(Transform.scaling(-1, 1, 1)) : pose;
  }
}
