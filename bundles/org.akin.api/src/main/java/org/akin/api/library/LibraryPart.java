package org.akin.api.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Something searchable: the whole of a file, or one distinct part of an assembly.
 *
 * @param file the absolute, real path
 * @param position 0 for the whole file, and from 1 for the distinct parts of an assembly
 * @param name its name in the file, or else the file's name without its ending
 * @param number its part number in the file, or empty
 * @param count how often the file uses it
 * @param shapeKey a hash of the geometry in hexadecimal, fit to name a cached picture
 * @param faults what the reader could not reproduce
 * @param attributes ordered by name
 */
public record LibraryPart(
    Path file,
    int position,
    Kind kind,
    String name,
    String number,
    int count,
    String shapeKey,
    Size size,
    int triangles,
    List<String> faults,
    List<Attribute> attributes) {
  /** What a part is to its file. */
  public enum Kind {
    /** The whole of a file that holds one part. */
    PART,
    /** The whole of a file that holds several parts or bodies. */
    ASSEMBLY,
    /** One distinct part or body of an assembly. */
    COMPONENT
  }

  /** Returns the attribute of this name, in any letter case. */
  public Optional<Attribute> attribute(String attributeName) {
    return attributes.stream().filter(a -> a.name().equalsIgnoreCase(attributeName)).findFirst();
  }
}
