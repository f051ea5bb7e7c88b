package org.akin.io.brep.internal.iges;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes small IGES files for tests. An entity is known by its directory line. */
final class IgesText {
  private static final int[][] SIDES = {
    {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}
  };

  private final StringBuilder directory = new StringBuilder();
  private final StringBuilder parameters = new StringBuilder();
  private int entries = 1;
  private int lines = 1;

  /** Adds an entity that stands by itself. */
  int free(int type, Object... values) {
    return add(type, 0, 0, values);
  }

  /** Adds a piece of another entity. */
  int piece(int type, Object... values) {
    return add(type, 0, 10_000, values);
  }

  /** Adds a piece that is moved along z. */
  int raised(double z, int type, Object... values) {
    return add(type, piece(124, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, z), 10_000, values);
  }

  private int add(int type, int matrix, int status, Object... values) {
    int id = entries;
    String record =
        Stream.of(values).map(v -> "," + v).collect(Collectors.joining("", "" + type, ";"));
    directory.append(
        line(
            "%8d%8d%32s%8d%8s%08d".formatted(type, lines, "", matrix, "", status), 'D', entries++));
    directory.append(line("%8d".formatted(type), 'D', entries++));
    Matcher part = Pattern.compile(".{0,63}[,;]").matcher(record);
    while (part.find()) {
      parameters.append(line("%-64s%8d".formatted(part.group(), id), 'P', lines++));
    }
    return id;
  }

  private static String line(String content, char section, int number) {
    return "%-72s%c%7d\n".formatted(content, section, number);
  }

  static String row(Object... values) {
    return Stream.of(values).map(String::valueOf).collect(Collectors.joining(","));
  }

  private static String corner(int i, double low, double high) {
    return row((i & 1) == 0 ? low : high, (i & 2) == 0 ? low : high, (i & 4) == 0 ? low : high);
  }

  private static String patch(int[] ring, double low, double high) {
    return IntStream.of(0, 1, 3, 2)
        .mapToObj(i -> corner(ring[i], low, high))
        .collect(Collectors.joining(",", "1,1,1,1,0,0,1,0,0,0,0,1,1,0,0,1,1,1,1,1,1,", ",0,1,0,1"));
  }

  /** Adds a cube of six whole surfaces. */
  void looseCube(double low, double high) {
    Stream.of(SIDES).forEach(ring -> free(128, patch(ring, low, high)));
  }

  /** Adds a cube as a manifold solid. */
  int solidCube(double side) {
    int vertices =
        piece(502, 8, row(IntStream.range(0, 8).mapToObj(i -> corner(i, 0, side)).toArray()));
    List<List<Integer>> ends = new ArrayList<>();
    List<String> entries = new ArrayList<>();
    for (int[] ring : SIDES) {
      for (int i = 0; i < 4; i++) {
        int a = ring[i];
        int b = ring[(i + 1) % 4];
        if (a < b) {
          ends.add(List.of(a, b));
          entries.add(
              row(
                  piece(110, corner(a, 0, side), corner(b, 0, side)),
                  vertices,
                  a + 1,
                  vertices,
                  b + 1));
        }
      }
    }
    int edges = piece(504, entries.size(), row(entries.toArray()));
    List<String> faces = new ArrayList<>();
    for (int[] ring : SIDES) {
      List<String> uses = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        int a = ring[i];
        int b = ring[(i + 1) % 4];
        uses.add(
            row(
                0,
                edges,
                ends.indexOf(List.of(Math.min(a, b), Math.max(a, b))) + 1,
                a < b ? 1 : 0,
                0));
      }
      int loop = piece(508, 4, row(uses.toArray()));
      faces.add(row(piece(510, piece(128, patch(ring, 0, side)), 1, 1, loop), 1));
    }
    return free(186, piece(514, 6, row(faces.toArray())), 1, 0);
  }

  /** Adds the plane face at some height within a curve. */
  void cap(double z, int curve) {
    int plane = piece(108, 0, 0, 1, z, 0);
    free(144, plane, 1, 0, piece(142, 0, plane, 0, curve, 2));
  }

  int circle(double radius, double z) {
    return raised(z, 100, 0, 0, 0, radius, 0, radius, 0);
  }

  int axis() {
    return piece(110, 0, 0, 0, 0, 0, 1);
  }

  String text(int unitFlag) {
    return line("A test", 'S', 1)
        + line("1H,,1H;,4Ha,;b,,,,32,38,6,308,15,,1.0D0," + unitFlag + ",2HCM;", 'G', 1)
        + directory
        + parameters
        + line("", 'T', 1);
  }
}
