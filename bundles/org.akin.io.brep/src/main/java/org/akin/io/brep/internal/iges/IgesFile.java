package org.akin.io.brep.internal.iges;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Transform;
import org.akin.io.Limit;
import org.akin.io.brep.internal.geometry.Vec;

/**
 * The sections of an IGES file in its fixed form: lines of 80 columns, with a letter in the 73rd.
 */
final class IgesFile {
  private static final int LETTER = 72;
  private static final int COLUMNS = 80;
  private static final int PARAMETER_COLUMNS = 64;
  private static final int FIELD = 8;

  /** The length of each unit flag in mm; 3 means that the unit is named. */
  private static final double[] UNITS = {
    25.4, 25.4, 1, Double.NaN, 304.8, 1_609_344, 1000, 1e6, 0.0254, 0.001, 10, 2.54e-5
  };

  private static final List<String> UNIT_NAMES =
      List.of("INCH", "IN", "MM", "", "FT", "MI", "M", "KM", "MIL", "UM", "CM", "UIN");

  private final byte[] text;
  private final int[] parameterLines;
  private final List<Entity> entities = new ArrayList<>();
  private final Map<Integer, Fields> fields = new HashMap<>();
  private final byte separator;
  private final byte terminator;
  private final Fields global;

  IgesFile(byte[] text) {
    this.text = text;
    Map<Character, IntStream.Builder> sections = sections();
    if (!sections.containsKey('G') || !sections.containsKey('D')) {
      throw new AkinException("not an IGES file of 80-column lines");
    }
    if (!sections.containsKey('T')) {
      throw new AkinException("the file is cut short");
    }
    parameterLines = lines(sections, 'P');
    int[] globalLines = lines(sections, 'G');
    byte[] header = join(globalLines, 0, globalLines.length, LETTER);
    // The first two parameters give the delimiters, or are empty for a comma and a semicolon.
    boolean stated = header[0] == '1';
    separator = stated ? header[2] : (byte) ',';
    int second = stated ? 4 : 1;
    terminator = header[second] == '1' ? header[second + 2] : (byte) ';';
    global = new Fields("the global section", header, separator, terminator);
    int[] directory = lines(sections, 'D');
    for (int i = 0; i + 1 < directory.length; i += 2) {
      int line = directory[i];
      int status = field(line, 8);
      entities.add(
          new Entity(
              i + 1,
              field(line, 0),
              field(directory[i + 1], 4),
              field(line, 1),
              field(line, 6),
              status / 10_000 % 2 == 1,
              status / 100 % 100));
    }
  }

  /** Returns where each line starts, by its section's letter. Line breaks may be left out. */
  private Map<Character, IntStream.Builder> sections() {
    Map<Character, IntStream.Builder> sections = new HashMap<>();
    int start = text.length > 2 && text[0] == (byte) 0xEF ? 3 : 0;
    while (start < text.length) {
      int end = start;
      while (end < text.length && end - start < COLUMNS && text[end] != '\n' && text[end] != '\r') {
        end++;
      }
      if (end - start > LETTER) {
        sections.computeIfAbsent((char) text[start + LETTER], _ -> IntStream.builder()).add(start);
      }
      start = Math.max(end, start + 1);
    }
    return sections;
  }

  private static int[] lines(Map<Character, IntStream.Builder> sections, char letter) {
    return sections.getOrDefault(letter, IntStream.builder()).build().toArray();
  }

  private byte[] join(int[] lines, int from, int to, int columns) {
    var joined = new byte[(to - from) * columns];
    for (int i = from; i < to; i++) {
      System.arraycopy(text, lines[i], joined, (i - from) * columns, columns);
    }
    return joined;
  }

  /** Blanks count as zeros, as they must in the status field. */
  private int field(int line, int index) {
    int value = 0;
    for (int at = line + FIELD * index; at < line + FIELD * (index + 1); at++) {
      boolean digit = text[at] >= '0' && text[at] <= '9';
      value = digit ? 10 * value + text[at] - '0' : index == 8 ? 10 * value : value;
    }
    return value;
  }

  /** Returns the length of one unit of the model in mm. */
  double unit() {
    int flag = global.integer(13);
    if (flag == 3) {
      flag = UNIT_NAMES.indexOf(global.text(14).toUpperCase(Locale.ROOT));
    }
    double scale = global.number(12);
    double unit = flag >= 0 && flag < UNITS.length ? UNITS[flag] / (scale > 0 ? scale : 1) : 0;
    if (!(unit > 1e-9 && unit < Vec.FARTHEST)) {
      throw new AkinException("the unit of length is unknown");
    }
    return unit;
  }

  List<Entity> entities() {
    return entities;
  }

  /** Returns the entity that a parameter of another points at. */
  Entity target(Entity owner, int index) {
    return entity(fields(owner).integer(index));
  }

  /** Returns the entities that consecutive parameters point at. */
  List<Entity> targets(Entity owner, int first, int count) {
    return IntStream.range(first, first + count).mapToObj(i -> target(owner, i)).toList();
  }

  Entity entity(int id) {
    if (id < 1 || id % 2 == 0 || id / 2 >= entities.size()) {
      throw new AkinException("D" + id + " is not defined");
    }
    return entities.get(id / 2);
  }

  Fields fields(Entity entity) {
    return fields.computeIfAbsent(entity.id(), _ -> parse(entity));
  }

  /** An entity's lines are those that point back at it, so no two entities share any. */
  private Fields parse(Entity entity) {
    int from = entity.firstLine() - 1;
    int to = from;
    while (to >= 0 && to < parameterLines.length && field(parameterLines[to], 8) == entity.id()) {
      to++;
    }
    if (to == from) {
      throw new AkinException(entity + " has no parameters");
    }
    byte[] record = join(parameterLines, from, to, PARAMETER_COLUMNS);
    return new Fields(entity.toString(), record, separator, terminator);
  }

  /** Returns an entity's own transformation, followed by that of the entity that holds it. */
  Transform placement(Entity entity, Transform outer) {
    Transform map = Transform.IDENTITY;
    int depth = 0;
    for (int id = entity.matrix(); id != 0; id = entity(id).matrix()) {
      Limit.NESTING.check(++depth);
      map = map.then(matrix(entity(id)));
    }
    return depth == 0 ? outer : map.then(outer);
  }

  /** Returns the map of a transformation matrix entity alone. */
  Transform matrix(Entity entity) {
    if (entity.type() != 124) {
      throw entity.unsupported("a transformation");
    }
    double[] m = fields(entity).numbers(1, 12);
    return new Transform(m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11]);
  }
}
