package org.akin.io.mesh.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.akin.api.AkinException;
import org.jspecify.annotations.Nullable;

/** What the header of a PLY file says of the data after it. */
record PlyHeader(Encoding encoding, List<Element> elements) {
  enum Encoding {
    ASCII,
    LITTLE_ENDIAN,
    BIG_ENDIAN
  }

  /** A value of each record, or a list of values if it has a type for their count. */
  record Property(@Nullable Scalar countType, Scalar type, String name) {}

  record Element(String name, long count, List<Property> properties) {}

  /** Reads the header, and leaves the input at the first byte of data. */
  static PlyHeader read(Input input) throws IOException {
    input.skipByteOrderMark();
    if (!input.word() || !input.is("ply")) {
      throw new AkinException("not a PLY file");
    }
    Encoding encoding = Encoding.ASCII;
    List<Element> elements = new ArrayList<>();
    while (!input.expectWord().is("end_header")) {
      if (input.is("format")) {
        encoding = encoding(input);
      } else if (input.is("element")) {
        elements.add(new Element(name(input), input.expectWordOnLine().count(), new ArrayList<>()));
      } else if (input.is("property") && !elements.isEmpty()) {
        elements.getLast().properties().add(property(input));
      }
      input.skipLine();
    }
    input.skipLine();
    return new PlyHeader(encoding, elements);
  }

  private static Encoding encoding(Input input) throws IOException {
    return switch (name(input)) {
      case "ascii" -> Encoding.ASCII;
      case "binary_little_endian" -> Encoding.LITTLE_ENDIAN;
      case "binary_big_endian" -> Encoding.BIG_ENDIAN;
      default -> throw input.unexpected("ascii, binary_little_endian or binary_big_endian");
    };
  }

  private static Property property(Input input) throws IOException {
    if (input.expectWordOnLine().is("list")) {
      return new Property(scalar(input), scalar(input), name(input));
    }
    input.unread(0);
    return new Property(null, scalar(input), name(input));
  }

  private static Scalar scalar(Input input) throws IOException {
    return switch (name(input)) {
      case "char", "int8" -> Scalar.INT8;
      case "uchar", "uint8" -> Scalar.UINT8;
      case "short", "int16" -> Scalar.INT16;
      case "ushort", "uint16" -> Scalar.UINT16;
      case "int", "int32" -> Scalar.INT32;
      case "uint", "uint32" -> Scalar.UINT32;
      case "float", "float32" -> Scalar.FLOAT32;
      case "double", "float64" -> Scalar.FLOAT64;
      default -> throw input.unexpected("the type of a property");
    };
  }

  private static String name(Input input) throws IOException {
    return input.expectWordOnLine().text().toLowerCase(Locale.ROOT);
  }
}
