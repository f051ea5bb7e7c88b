package org.akin.library.internal.search;

import java.nio.file.Path;
import java.util.Optional;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Shape;
import org.akin.api.io.ModelLoader;
import org.akin.api.library.LibraryPart;
import org.akin.api.library.Query;
import org.akin.library.internal.shape.Measures;
import org.akin.library.internal.shape.Sha256;
import org.akin.library.internal.shape.ShapeCodec;
import org.akin.library.internal.store.Folders;
import org.akin.library.internal.store.Geometry;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.Stamp;
import org.akin.library.internal.store.StoredFile;
import org.akin.library.internal.store.StoredPath;

/** Reads and measures queries. */
final class Probes {
  private final Geometry geometry;
  private final ModelLoader loader;

  Probes(Geometry geometry, ModelLoader loader) {
    this.geometry = geometry;
    this.loader = loader;
  }

  Probe of(Sql sql, Query query, Cancellation cancellation) {
    return switch (query) {
      case Query.OfShape(Shape shape) -> measure(shape, "the query", Optional.empty());
      case Query.OfPart(LibraryPart part) ->
          measure(
              geometry.require(part, cancellation),
              part.file().toString(),
              StoredFile.at(sql, part.file()));
      case Query.OfFile(Path file, Optional<LengthUnit> given) -> {
        Path real = StoredPath.real(file);
        LengthUnit unit = given.orElseGet(() -> new Folders(sql).unitOf(sql, real));
        Optional<StoredFile> known = StoredFile.at(sql, real);
        Shape shape =
            known
                .flatMap(row -> recall(sql, row, unit, cancellation))
                .orElseGet(() -> loader.load(file, unit, cancellation).whole());
        yield measure(shape, file.toString(), known);
      }
    };
  }

  /** Returns the kept geometry of a file that is as it was indexed, which spares tessellating. */
  private Optional<Shape> recall(
      Sql sql, StoredFile file, LengthUnit unit, Cancellation cancellation) {
    return loader
        .readerFor(file.path())
        .filter(reader -> StoredFile.reading(reader, unit).equals(file.reading()))
        .filter(_ -> Stamp.of(file.path()).equals(file.stamp()) && !file.hasChanged(sql))
        .flatMap(
            _ ->
                sql.one(
                    "SELECT key FROM parts WHERE file = ? AND position = 0",
                    row -> row.getString(1),
                    file.id()))
        .flatMap(key -> geometry.find(key, cancellation));
  }

  private static Probe measure(Shape shape, String name, Optional<StoredFile> file) {
    Measures measures =
        Measures.of(shape.mesh())
            .orElseThrow(() -> new AkinException(name + ": its triangles have no area"));
    return new Probe(
        shape, Sha256.of(ShapeCodec.encode(shape)), measures, file.map(StoredFile::id).orElse(0));
  }
}
