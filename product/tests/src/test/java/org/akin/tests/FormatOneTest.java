package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.akin.api.Cancellation;
import org.akin.api.Progress;
import org.akin.api.Shape;
import org.akin.api.compare.Relation;
import org.akin.api.library.Hit;
import org.akin.api.library.IndexRequest;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.api.library.Query;
import org.junit.jupiter.api.Test;

/** Every later version must open the library that format 1 wrote. Never write that file again. */
class FormatOneTest extends ShelfFixture {
  @Test
  void opensAndAnswers() throws IOException {
    Path file =
        Files.copy(
            Product.ROOT.resolve("product/tests/src/test/resources/format-1.akin"),
            shelf.root.resolve("old.akin"));
    shelf.put("box.stl", BOX);
    shelf.put("twin.stl", BOX);
    shelf.put("rod.stl", ROD);
    try (Library library = Product.service(Libraries.class).open(file)) {
      assertEquals(List.of(), library.maintenance().check());
      assertEquals(3, library.maintenance().relocate(Path.of("D:\\CAD\\parts"), shelf.parts));
      List<Hit> hits =
          library
              .search(new Query.OfShape(Shape.of(BOX)), Shelf.all(9, "price<2"), Cancellation.NONE)
              .hits();
      assertEquals(List.of("box"), Shelf.names(hits));
      assertEquals(Relation.IDENTICAL, hits.getFirst().relation());
      assertEquals("twin", library.decisions().all().getFirst().part().name());
      assertEquals(List.of(), library.index(IndexRequest.of(List.of()), Progress.NONE).failures());
      assertEquals(3, library.status().files());
    }
  }
}
