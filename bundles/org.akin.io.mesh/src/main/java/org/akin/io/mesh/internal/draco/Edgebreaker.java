package org.akin.io.mesh.internal.draco;

import static org.akin.io.mesh.internal.draco.Corners.next;
import static org.akin.io.mesh.internal.draco.Corners.previous;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.akin.io.Limit;

/**
 * Rebuilds connectivity from Edgebreaker's symbols, last first (Isenburg and Snoeyink, "Spirale
 * reversi", 2001). Each symbol adds a triangle to the open edge that a stack of gates names.
 */
final class Edgebreaker {
  private enum Symbol {
    CLOSE(0, 1, 1),
    SPLIT(0, 1, 1),
    LEFT(1, 2, 1),
    RIGHT(1, 1, 2),
    END(2, 2, 2);

    /** The edges that it adds at the new triangle's three corners. */
    @SuppressWarnings("ImmutableEnumChecker") // It is never written.
    final int[] edges;

    Symbol(int... edges) {
      this.edges = edges;
    }
  }

  private static final List<Symbol> SYMBOLS = List.of(Symbol.values());
  private static final int CONTEXTS = 6;

  /** A handle: one edge of an earlier triangle is a gate of the split at this step. */
  private record Handle(int split, boolean right) {}

  private final Corners corners;
  private final int steps;
  private final Map<Integer, List<Handle>> handles = new HashMap<>();
  private final Map<Integer, Integer> gatesOfSplits = new HashMap<>();
  private final Deque<Integer> gates = new ArrayDeque<>();
  private final int[] valences;
  private int vertices;

  private Edgebreaker(int triangles, int vertices, int steps) {
    this.corners = new Corners(triangles, vertices);
    this.valences = new int[vertices];
    this.steps = steps;
  }

  static Corners read(Stream in) {
    int coding = in.u8();
    int vertices = in.count();
    int triangles = Limit.TRIANGLES.check(in.count());
    int seamed = in.u8();
    int steps = in.count();
    vertices += in.count();
    Stream.require((coding == 0 || coding == 2) && steps <= triangles && vertices <= 3 * triangles);
    var decoder = new Edgebreaker(triangles, vertices, steps);
    decoder.readHandles(in);
    Stream plain = coding == 0 ? new Stream(in.section()) : in;
    BooleanSupplier closed = in.flags();
    for (int i = 0; i < seamed; i++) {
      decoder.corners.seams.add(in.flags());
    }
    if (coding == 0) {
      for (int step = 0; step < steps; step++) {
        decoder.add(step, SYMBOLS.get(plain.bits(1) == 0 ? 0 : 1 + plain.bits(2)));
      }
    } else {
      decoder.addByValence(in);
    }
    decoder.closeShells(closed);
    return decoder.corners;
  }

  private void readHandles(Stream in) {
    List<int[]> pairs = new ArrayList<>();
    int source = 0;
    for (int left = in.count(); left > 0; left--) {
      source += in.varint();
      pairs.add(new int[] {steps - 1 - source, steps - 1 - source + in.varint()});
    }
    for (int[] pair : pairs) {
      handles
          .computeIfAbsent(pair[0], _ -> new ArrayList<>())
          .addFirst(new Handle(pair[1], in.bits(1) == 1));
    }
  }

  /** The symbols are sorted into runs by the valence of a vertex at the gate. */
  private void addByValence(Stream in) {
    var runs = new int[CONTEXTS][];
    var left = new int[CONTEXTS];
    for (int context = 0; context < CONTEXTS; context++) {
      left[context] = in.count();
      Stream.require(left[context] <= steps);
      runs[context] = in.symbols(left[context], 1);
    }
    int context = -1;
    for (int step = 0; step < steps; step++) {
      add(step, context < 0 ? Symbol.END : SYMBOLS.get(runs[context][--left[context]]));
      context = Math.clamp(valences[corners.vertex[3 * step + 1]], 2, 7) - 2;
    }
  }

  private void add(int step, Symbol symbol) {
    int corner = 3 * step;
    switch (symbol) {
      case CLOSE -> {
        int gate = gates.pop();
        bridge(corner, corners.gate(corners.vertex[next(gate)]), gate);
      }
      case SPLIT -> split(step);
      case LEFT -> extend(corner + 1);
      case RIGHT -> extend(corner + 2);
      case END -> {
        for (int i = 0; i < 3; i++) {
          place(corner + i, vertices++);
        }
      }
    }
    gates.push(corner);
    for (int i = 0; i < 3; i++) {
      valences[corners.vertex[corner + i]] += symbol.edges[i];
    }
    for (Handle handle : handles.getOrDefault(step, List.of())) {
      gatesOfSplits.put(handle.split(), handle.right() ? next(corner) : previous(corner));
    }
  }

  private void place(int corner, int vertex) {
    corners.vertex[corner] = vertex;
    corners.leftmost[vertex] = corner;
  }

  /** Adds a triangle with a new vertex at its tip. */
  private void extend(int tip) {
    int gate = gates.pop();
    corners.join(tip, gate);
    place(tip, vertices++);
    place(next(tip), corners.vertex[previous(gate)]);
    corners.vertex[previous(tip)] = corners.vertex[next(gate)];
  }

  /** Adds a triangle between two gates. */
  private void bridge(int corner, int before, int after) {
    corners.join(before, corner + 2);
    corners.join(after, corner + 1);
    corners.vertex[corner] = corners.vertex[previous(before)];
    corners.vertex[corner + 1] = corners.vertex[next(before)];
    place(corner + 2, corners.vertex[previous(after)]);
  }

  /** Bridges two gates whose near vertices were kept apart so far, and makes those one. */
  private void split(int step) {
    int after = gates.pop();
    int before =
        gatesOfSplits.containsKey(step) ? gatesOfSplits.getOrDefault(step, -1) : gates.pop();
    int dropped = corners.vertex[next(after)];
    bridge(3 * step, before, after);
    int kept = corners.vertex[3 * step];
    valences[kept] += valences[dropped];
    corners.leftmost[kept] = corners.leftmost[dropped];
    int corner = next(after);
    while (corner >= 0) {
      corners.vertex[corner] = kept;
      corner = corners.swingLeft(corner);
      Stream.require(corner != next(after));
    }
  }

  /** Each gate that is left belongs to one shell, which is open or lacks its first triangle. */
  private void closeShells(BooleanSupplier closed) {
    int corner = 3 * steps;
    for (int gate : gates) {
      if (closed.getAsBoolean()) {
        int edge = gate;
        for (int i = 0; i < 3; i++) {
          corners.join(corner + i, edge);
          corners.vertex[corner + (i + 2) % 3] = corners.vertex[next(edge)];
          edge = corners.gate(corners.vertex[next(edge)]);
        }
        corner += 3;
      }
    }
    Stream.require(corner == corners.vertex.length);
  }
}
