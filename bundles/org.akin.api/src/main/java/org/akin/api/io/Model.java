package org.akin.api.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.akin.api.ChordError;
import org.akin.api.Mesh;
import org.akin.api.Shape;

/**
 * What one file holds.
 *
 * @param parts its distinct parts, in an order that depends on the file's content alone
 * @param references the other files that its geometry depends on, missing ones too
 * @param faults what is wrong with the file as a whole, such as a missing external part
 */
public record Model(List<Part> parts, List<Path> references, List<String> faults) {
  /** Copies the lists. */
  public Model {
    parts = List.copyOf(parts);
    references = List.copyOf(references);
    faults = List.copyOf(faults);
  }

  /** Returns a model that stands in one file and was read whole. */
  public static Model of(List<Part> parts) {
    return new Model(parts, List.of(), List.of());
  }

  /** Returns whether the file holds more than one placed part. */
  public boolean isAssembly() {
    return parts.stream().mapToLong(Part::count).sum() > 1;
  }

  /** Returns the number of triangles of {@link #whole}, without building it. */
  public long triangleCount() {
    return parts.stream()
        .mapToLong(part -> (long) part.count() * part.shape().mesh().triangleCount())
        .sum();
  }

  /** Builds the whole file as one shape, with every part in its places and all faults. */
  public Shape whole() {
    List<Shape> placed = new ArrayList<>();
    List<String> allFaults = new ArrayList<>(faults);
    for (Part part : parts) {
      part.placements().forEach(placement -> placed.add(part.shape().transformed(placement)));
      String prefix = part.name().isEmpty() ? "" : part.name() + ": ";
      part.shape().faults().forEach(fault -> allFaults.add(prefix + fault));
    }
    return new Shape(
        Mesh.join(placed.stream().map(Shape::mesh).toList()),
        ChordError.join(placed.stream().map(Shape::chordError).toList()),
        allFaults);
  }
}
