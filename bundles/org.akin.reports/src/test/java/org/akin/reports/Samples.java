package org.akin.reports;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.compare.Relation;
import org.akin.api.library.Attribute;
import org.akin.api.library.Hit;
import org.akin.api.library.LibraryPart;
import org.akin.api.library.SearchResult;
import org.akin.api.library.Size;

/** Results to report on. */
final class Samples {
  static final Size SIZE = new Size(80, 20, 5.5, 4300, 8800);
  static final Shape TRIANGLE =
      Shape.of(new Mesh(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[] {0, 1, 2}));

  private Samples() {}

  static LibraryPart part(String name, Attribute... attributes) {
    return new LibraryPart(
        Path.of("/parts/part.stl"),
        1,
        LibraryPart.Kind.COMPONENT,
        name,
        "",
        1,
        "ab",
        SIZE,
        1,
        List.of(),
        List.of(attributes));
  }

  static Attribute text(String name, String text) {
    return new Attribute(name, text, OptionalDouble.empty());
  }

  static SearchReport search(LibraryPart... parts) {
    List<Hit> hits =
        Arrays.stream(parts)
            .map(
                part ->
                    new Hit(
                        part,
                        0.75,
                        Relation.MIRRORED_SCALED,
                        Optional.empty(),
                        Optional.empty(),
                        List.of()))
            .toList();
    var result = new SearchResult(TRIANGLE, SIZE, "cm-dense", hits, List.of());
    return SearchReport.of(List.of(new SearchReport.Answer(Path.of("/query.stl"), "", result)));
  }
}
