package org.akin.tests;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Progress;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.api.library.Attribute;
import org.akin.api.library.AttributeReport;
import org.akin.api.library.Condition;
import org.akin.api.library.DescriptorChoice;
import org.akin.api.library.DuplicateGroup;
import org.akin.api.library.DuplicateOptions;
import org.akin.api.library.Hit;
import org.akin.api.library.IndexReport;
import org.akin.api.library.IndexRequest;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.api.library.LibraryPart;
import org.akin.api.library.Query;
import org.akin.api.library.SearchOptions;
import org.akin.geometry.Primitives;
import org.akin.geometry.Transforms;

/** A folder of generated parts with a library beside it. */
final class Shelf implements AutoCloseable {
  final Path root;
  final Path parts;
  final Library library;
  final SpreadDescriptor descriptor = new SpreadDescriptor("spread", 1);

  Shelf(Path folder) throws IOException {
    root = folder.toRealPath();
    parts = Files.createDirectories(root.resolve("parts"));
    library = Product.service(Libraries.class).openOrCreate(root.resolve("parts.akin"));
  }

  /** A part without any symmetry: three bars of different lengths that meet in a corner. */
  static Mesh handed(double length) {
    return Mesh.join(
        List.of(
            Primitives.box(length, 10, 10),
            Primitives.box(8, 25, 8).transformed(Transform.translation(1, 9, 1)),
            Primitives.box(6, 6, 14).transformed(Transform.translation(2, 2, 9))));
  }

  static Mesh washer(double bore) {
    return Primitives.revolve(96, bore / 2, 0, bore, 0, bore, bore / 6, bore / 2, bore / 6);
  }

  static Mesh posed(Mesh mesh, long seed) {
    return mesh.transformed(
        Transforms.randomRotation(new Random(seed)).then(Transform.translation(7, -3, 20)));
  }

  /** Writes a binary STL below {@link #parts}. */
  Path put(String name, Mesh mesh) throws IOException {
    ByteBuffer out =
        ByteBuffer.allocate(84 + 50 * mesh.triangleCount()).order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(80, mesh.triangleCount());
    for (int corner = 0; corner < mesh.indices().length; corner++) {
      out.position(96 + 50 * (corner / 3) + 12 * (corner % 3));
      out.asFloatBuffer().put(mesh.positions(), 3 * mesh.indices()[corner], 3);
    }
    Path file = parts.resolve(name).normalize();
    Files.createDirectories(file.getParent());
    return Files.write(file, out.array());
  }

  IndexReport index() {
    return index(parts);
  }

  IndexReport index(Path... paths) {
    return index(Optional.empty(), descriptor.id(), paths);
  }

  IndexReport index(Optional<LengthUnit> unit, String id, Path... paths) {
    return library.index(
        new IndexRequest(List.of(paths), List.of(DescriptorChoice.of(id)), unit, 2), Progress.NONE);
  }

  /** Returns added, updated, unchanged, removed and failed. */
  static List<Integer> counts(IndexReport report) {
    return List.of(
        report.added(),
        report.updated(),
        report.unchanged(),
        report.removed(),
        report.failures().size());
  }

  List<Hit> search(Mesh query, SearchOptions options) {
    return library.search(new Query.OfShape(Shape.of(query)), options, Cancellation.NONE).hits();
  }

  static SearchOptions all(int top, String... where) {
    return new SearchOptions(
        Optional.empty(),
        top,
        true,
        true,
        OptionalDouble.empty(),
        Arrays.stream(where).map(Condition::parse).toList(),
        false);
  }

  static List<String> names(List<Hit> hits) {
    return hits.stream().map(hit -> hit.part().name()).toList();
  }

  List<DuplicateGroup> duplicates() {
    return library.duplicates(DuplicateOptions.wholeLibrary(), Progress.NONE);
  }

  LibraryPart part(String name) {
    return library.catalogue().partsOf(parts.resolve(name)).getFirst();
  }

  String attribute(String part, String name) {
    return part(part).attribute(name).map(Attribute::text).orElse("");
  }

  AttributeReport annotate(String csv) throws IOException {
    return library.importAttributes(
        Files.writeString(root.resolve("a.csv"), csv), Optional.empty());
  }

  @Override
  public void close() {
    library.close();
    descriptor.close();
  }
}
