package org.akin.io.mesh.internal.draco;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.akin.io.Limit;

/**
 * Decodes a Draco mesh: its connectivity, and then groups of attributes as far as the positions.
 */
public final class Draco {
  private static final ByteBuffer START =
      ByteBuffer.wrap(new byte[] {'D', 'R', 'A', 'C', 'O', 2, 2, 1});
  private static final int POSITION = 0;
  private static final int FLOAT = 9;
  private static final int[] TYPE_BYTES = {0, 1, 1, 2, 2, 4, 4, 8, 8, 4, 8, 1};

  // How an attribute's values are stored.
  private static final int RAW = 0;
  private static final int QUANTIZED = 2;
  private static final int NORMALS = 3;

  private record Attribute(int meaning, int type, int width, int storage) {
    boolean isPosition() {
      return meaning == POSITION && type == FLOAT && width == 3;
    }
  }

  private Draco() {}

  /**
   * Returns the mesh in some bytes.
   *
   * @throws AkinException if they are damaged, or of a kind that is not read
   */
  public static Mesh decode(ByteBuffer bytes) {
    try {
      if (!bytes.slice(0, START.limit()).equals(START)) {
        throw unread();
      }
      return decode(new Stream(bytes.slice().position(START.limit())));
    } catch (BufferUnderflowException
        | IndexOutOfBoundsException
        | IllegalArgumentException
        | NoSuchElementException
        | ArithmeticException e) {
      throw new AkinException("the Draco mesh is damaged", e);
    }
  }

  private static AkinException unread() {
    return new AkinException("this kind of Draco mesh is not read; export it without compression");
  }

  private static Mesh decode(Stream in) {
    boolean sequential = in.u8() == 0;
    if (in.bytes().getShort() != 0) {
      throw unread();
    }
    if (sequential) {
      int corners = 3 * Limit.TRIANGLES.check(in.count());
      int points = in.count();
      int[] indices = indices(in, corners, points);
      return new Mesh(
          values(in, groups(in, in.u8()).getFirst(), points, Optional.empty())
              .orElseThrow(Draco::unread),
          indices);
    }
    Corners corners = Edgebreaker.read(in);
    // Three bytes a group: the attribute with its seams, whether it has any, and the kind of walk.
    var orders = new byte[3 * in.u8()];
    in.bytes().get(orders);
    List<List<Attribute>> groups = groups(in, orders.length / 3);
    for (int group = 0; group < groups.size(); group++) {
      var walk = new Walk(corners, orders[3 * group + 2] == 0);
      boolean seamed = orders[3 * group + 1] != 0;
      int count = walk.count() + (seamed ? corners.splitBySeams(orders[3 * group]) : 0);
      Optional<float[]> positions =
          values(in, groups.get(group), count, Optional.of(walk).filter(_ -> !seamed));
      if (positions.isPresent()) {
        Stream.require(!seamed);
        return new Mesh(
            positions.get(), IntStream.range(0, corners.vertex.length).map(walk::place).toArray());
      }
    }
    throw unread();
  }

  private static int[] indices(Stream in, int corners, int points) {
    if (in.u8() == 0) {
      int[] steps = in.symbols(corners, 1);
      Arrays.setAll(
          steps, i -> (i == 0 ? 0 : steps[i - 1]) + (steps[i] >>> 1) * (1 - 2 * (steps[i] & 1)));
      return steps;
    }
    int width = points < 1 << 8 ? 8 : points < 1 << 16 ? 16 : 32;
    return IntStream.range(0, corners)
        .map(_ -> width == 32 && points < 1 << 21 ? in.varint() : in.bits(width))
        .toArray();
  }

  private static List<List<Attribute>> groups(Stream in, int groups) {
    List<List<Attribute>> all = new ArrayList<>();
    for (int group = 0; group < groups; group++) {
      List<int[]> headers = new ArrayList<>();
      for (int left = in.varint(); left > 0; left--) {
        headers.add(new int[] {in.u8(), in.u8(), in.u8(), in.u8(), in.varint()});
      }
      all.add(
          headers.stream()
              .map(header -> new Attribute(header[0], header[1], header[2], in.u8()))
              .toList());
    }
    return all;
  }

  /** Reads a group's values and then their ranges, and returns the positions among them. */
  private static Optional<float[]> values(
      Stream in, List<Attribute> group, int count, Optional<Walk> walk) {
    int[] steps = {};
    for (Attribute attribute : group) {
      Stream.require(attribute.width() >= 1 && attribute.width() <= 4);
      if (attribute.storage() != RAW) {
        var residuals =
            Residuals.read(in, count, attribute.storage() == NORMALS ? 2 : attribute.width());
        if (attribute.isPosition() && steps.length == 0) {
          residuals.restore(walk);
          steps = residuals.values();
        }
      } else if (attribute.isPosition()) {
        var positions = new float[Math.multiplyExact(3, count)];
        in.bytes().asFloatBuffer().get(positions);
        return Optional.of(positions);
      } else {
        in.skip(count * attribute.width() * TYPE_BYTES[attribute.type()]);
      }
    }
    for (Attribute attribute : group) {
      if (attribute.storage() == QUANTIZED && attribute.isPosition()) {
        return Optional.of(dequantize(in, steps));
      } else if (attribute.storage() == QUANTIZED) {
        in.skip(Float.BYTES * (attribute.width() + 1) + 1);
      } else if (attribute.storage() == NORMALS) {
        in.skip(1);
      }
    }
    return Optional.empty();
  }

  private static float[] dequantize(Stream in, int[] steps) {
    float[] least = {in.bytes().getFloat(), in.bytes().getFloat(), in.bytes().getFloat()};
    float step = in.bytes().getFloat() / ((1 << in.u8()) - 1);
    var positions = new float[steps.length];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (float) steps[i] * step + least[i % 3];
    }
    return positions;
  }
}
