package org.akin.io.brep.internal.step;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.akin.geometry.Weld;
import org.akin.io.brep.internal.geometry.Vec;
import org.akin.io.brep.internal.part21.Instance;
import org.akin.io.brep.internal.part21.Parameters;

/** Reads the triangles of AP242's tessellated geometry, whose chord error is unknown. */
final class Tessellated {
  private final Units units;
  private final Weld weld = new Weld(64);
  private final IntStream.Builder indices = IntStream.builder();
  private final Map<Long, Parameters> pointLists = new HashMap<>();
  private final Set<Long> seen = new HashSet<>();

  private Tessellated(Units units) {
    this.units = units;
  }

  static boolean isTessellated(Instance item) {
    return isGroup(item) || item.type().contains("TRIANGULATED_");
  }

  private static boolean isGroup(Instance item) {
    return item.has("TESSELLATED_SOLID") || item.has("TESSELLATED_SHELL");
  }

  /** Returns the welded triangles of some items. */
  static Mesh mesh(List<Instance> items, Units units) {
    var reader = new Tessellated(units);
    for (Instance item : items) {
      for (Instance face : isGroup(item) ? item.instances(1) : List.of(item)) {
        if (face.type().contains("TRIANGULATED_") && reader.seen.add(face.id())) {
          reader.add(face);
        }
      }
    }
    return new Mesh(reader.weld.positions(), reader.indices.build().toArray());
  }

  private void add(Instance face) {
    Parameters points =
        pointLists.computeIfAbsent(face.reference(1), _ -> face.instance(1).list(2));
    // A face has a link to its exact twin before the list of points that it uses; a set has none.
    Parameters rest = face.from(face.type().endsWith("_FACE") ? 5 : 4);
    double[] used = rest.numbers(0);
    boolean fans = false;
    for (int table = 1; table < Math.min(rest.size(), 3); table++) {
      for (double[] row : rest.list(table).each(Parameters::numbers)) {
        int[] run = Arrays.stream(row).mapToInt(n -> vertex(points, used, (int) n)).toArray();
        for (int i = 2; i < run.length; i++) {
          boolean odd = !fans && i % 2 == 1;
          triangle(run[fans ? 0 : i - 2], run[odd ? i : i - 1], run[odd ? i - 1 : i]);
        }
      }
      fans = true;
    }
  }

  private int vertex(Parameters points, double[] used, int number) {
    int index = number > 0 && number <= used.length ? (int) used[number - 1] : number;
    if (index < 1 || index > points.size() || (used.length > 0 && number > used.length)) {
      throw new AkinException("point " + number + " of #" + points.id() + " is out of range");
    }
    Vec point = Units.vector(points.list(index - 1)).times(units.length());
    if (!(point.length() < Vec.FARTHEST)) {
      throw new AkinException("a point of #" + points.id() + " is out of range");
    }
    return weld.vertex((float) point.x(), (float) point.y(), (float) point.z());
  }

  private void triangle(int a, int b, int c) {
    if (a != b && b != c && c != a) {
      indices.add(a).add(b).add(c);
    }
  }
}
