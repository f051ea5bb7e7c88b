package org.akin.io.brep.internal.topology;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.akin.api.AkinException;
import org.akin.io.brep.internal.geometry.Surface;

/**
 * The part of a surface that lies to the left of some loops; without loops, the whole surface.
 *
 * @param label how a fault names it, such as {@code #12}
 * @param sameSense whether the surface's normal points out of the body
 */
public record Face(String label, Surface surface, boolean sameSense, List<Loop> loops) {
  /** Returns the fault of a face that is left out. */
  public static String missing(String label, AkinException cause) {
    return "face " + label + " is missing: " + cause.getMessage();
  }

  /** Returns the face seen from its other side. */
  public Face reversed() {
    return new Face(label, surface, !sameSense, loops.stream().map(Loop::reversed).toList());
  }

  /** Returns the uses of edges in all its loops. */
  public List<Coedge> coedges() {
    if (loops.size() == 1) {
      return loops.getFirst().coedges();
    }
    return loops.stream().flatMap(loop -> loop.coedges().stream()).toList();
  }

  /** Returns the same face without the edges that it has on both sides. */
  public Face withoutSeams() {
    List<Coedge> all = coedges();
    Set<Coedge> used = new HashSet<>(all);
    Map<Vertex, Deque<Coedge>> leaving = new LinkedHashMap<>();
    int kept = 0;
    for (Coedge coedge : all) {
      if (!used.contains(coedge.reversed())) {
        leaving.computeIfAbsent(coedge.start(), _ -> new ArrayDeque<>()).add(coedge);
        kept++;
      }
    }
    if (kept == all.size()) {
      return this;
    }
    List<Loop> rejoined = new ArrayList<>();
    for (Deque<Coedge> first : leaving.values()) {
      List<Coedge> chain = new ArrayList<>();
      for (Deque<Coedge> next = first; next != null && !next.isEmpty(); ) {
        chain.add(next.remove());
        next = leaving.get(chain.getLast().end());
      }
      if (!chain.isEmpty()) {
        rejoined.add(new Loop(chain));
      }
    }
    return new Face(label, surface, sameSense, rejoined);
  }
}
