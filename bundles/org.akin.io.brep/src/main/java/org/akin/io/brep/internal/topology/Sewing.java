package org.akin.io.brep.internal.topology;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.Line;
import org.akin.io.brep.internal.geometry.Vec;

/**
 * Joins faces whose edges coincide but are not shared, as in IGES and in careless STEP.
 *
 * <p>Only edges with a face on one side take part. Their vertices are merged, they are split where
 * another's vertex lies on them, and those that then run together become one. This is repeated with
 * a growing gap, so that an exact fit is always preferred to a loose one.
 */
public final class Sewing {
  /** The gaps that are tried, as shares of the shell's radius. */
  private static final double[] GAPS = {1e-6, 3e-5, 5e-4};

  /** How many vertices may be tried against edges for each gap. */
  private static final int MOST_TESTS = 20_000_000;

  private static final int MOST_CANDIDATES = 16;

  private final double gap;

  /** Whether two edges of one face may be joined. At a wide gap they are rather a narrow face. */
  private final boolean seams;

  private final Cancellation cancellation;

  private int pairs;

  private record Cell(long x, long y, long z) {}

  private record Stop(double share, Vertex vertex) {}

  private Sewing(double gap, boolean seams, Cancellation cancellation) {
    this.seams = seams;
    this.gap = gap;
    this.cancellation = cancellation;
  }

  /** Returns the shell with its coincident edges shared. */
  public static Shell sew(Shell shell, Cancellation cancellation) {
    Shell sewn = shell;
    for (int i = 0; i < GAPS.length && !sewn.freeEdges().isEmpty(); i++) {
      var sewing = new Sewing(GAPS[i] * Shell.radius(List.of(shell)), i == 0, cancellation);
      Shell next =
          sewing.pairEdges(sewing.splitEdges(sewing.pairEdges(sewing.mergeVertices(sewn))));
      // Merging blurs the small details of a true border, so it must pay.
      sewn = sewing.pairs > 0 || next.freeEdges().isEmpty() ? next : sewn;
    }
    return sewn;
  }

  /** Sews loose faces into a solid for each group that closes, and one sheet of all the others. */
  public static List<Body> bodies(
      List<Face> faces, List<String> faults, Cancellation cancellation) {
    List<Body> bodies = new ArrayList<>();
    List<Face> open = new ArrayList<>();
    for (Shell component : sew(new Shell(faces), cancellation).components()) {
      if (component.freeEdges().isEmpty()) {
        bodies.add(new Body(List.of(component), true, List.of()));
      } else {
        open.addAll(component.faces());
      }
    }
    if (!open.isEmpty() || !faults.isEmpty()) {
      bodies.add(new Body(List.of(new Shell(open)), false, faults));
    }
    return bodies;
  }

  private static Set<Vertex> vertices(List<Edge> edges) {
    Set<Vertex> vertices = new LinkedHashSet<>();
    edges.forEach(edge -> Collections.addAll(vertices, edge.start(), edge.end()));
    return vertices;
  }

  private Shell mergeVertices(Shell shell) {
    Map<Cell, List<Vertex>> kept = new HashMap<>();
    Map<Vertex, Vertex> merged = new HashMap<>();
    for (Vertex vertex : vertices(shell.freeEdges())) {
      Vec point = vertex.point();
      Vertex nearest = null;
      double distance = gap;
      for (int i = 0; i < 8; i++) {
        Vec corner = point.plus(gap, new Vec(2 * (i & 1) - 1, (i & 2) - 1, (i >> 1 & 2) - 1));
        for (Vertex other : kept.getOrDefault(cell(corner), List.of())) {
          if (other.point().distance(point) <= distance) {
            distance = other.point().distance(point);
            nearest = other;
          }
        }
      }
      if (nearest == null) {
        kept.computeIfAbsent(cell(point), _ -> new ArrayList<>()).add(vertex);
      } else {
        merged.put(vertex, nearest);
      }
    }
    Map<Edge, List<Coedge>> replacements = new HashMap<>();
    for (Edge edge : shell.uses().keySet()) {
      Vertex start = merged.getOrDefault(edge.start(), edge.start());
      Vertex end = merged.getOrDefault(edge.end(), edge.end());
      if (start.equals(end) && reach(edge.arc(), start.point()) <= 2 * gap) {
        replacements.put(edge, List.of());
      } else if (!start.equals(edge.start()) || !end.equals(edge.end())) {
        replacements.put(edge, List.of(new Coedge(new Edge(start, end, edge.arc()), true)));
      }
    }
    return shell.replacing(replacements);
  }

  private Cell cell(Vec point) {
    Vec scaled = point.times(0.5 / gap);
    return new Cell(Math.round(scaled.x()), Math.round(scaled.y()), Math.round(scaled.z()));
  }

  private static double reach(Arc arc, Vec from) {
    return IntStream.rangeClosed(0, 8)
        .mapToDouble(i -> arc.point(i / 8.0).distance(from))
        .max()
        .orElse(0);
  }

  private Shell pairEdges(Shell shell) {
    Map<Edge, Integer> owners = new HashMap<>();
    for (int i = 0; i < shell.faces().size(); i++) {
      for (Coedge coedge : shell.faces().get(i).coedges()) {
        owners.put(coedge.edge(), i);
      }
    }
    Map<Set<Vertex>, List<Edge>> waiting = new HashMap<>();
    Map<Edge, List<Coedge>> replacements = new HashMap<>();
    for (Edge edge : shell.freeEdges()) {
      cancellation.check();
      List<Edge> candidates =
          waiting.computeIfAbsent(vertices(List.of(edge)), _ -> new ArrayList<>());
      Optional<Edge> twin =
          candidates.stream()
              .limit(MOST_CANDIDATES)
              .filter(other -> seams || !Objects.equals(owners.get(other), owners.get(edge)))
              .filter(other -> coincide(other, edge))
              .findFirst();
      if (twin.isPresent()) {
        candidates.remove(twin.get());
        pairs++;
        replacements.put(edge, List.of(new Coedge(twin.get(), runTogether(twin.get(), edge))));
      } else {
        candidates.add(edge);
      }
    }
    return shell.replacing(replacements);
  }

  private boolean coincide(Edge one, Edge other) {
    return DoubleStream.of(0.3, 0.7)
        .mapToObj(one.arc()::point)
        .allMatch(
            point -> other.arc().point(other.arc().closest(point)).distance(point) <= 2 * gap);
  }

  private static boolean runTogether(Edge one, Edge other) {
    if (!one.start().equals(one.end())) {
      return one.start().equals(other.start());
    }
    return other.arc().closest(one.arc().point(0.3)) < other.arc().closest(one.arc().point(0.7));
  }

  private Shell splitEdges(Shell shell) {
    List<Edge> free = shell.freeEdges();
    // Sorted along a slanting line, since many vertices share each coordinate.
    Vec slant = new Vec(0.48, 0.6, 0.64);
    List<Vertex> vertices = new ArrayList<>(vertices(free));
    vertices.sort(Comparator.comparingDouble(vertex -> vertex.point().dot(slant)));
    double[] places = vertices.stream().mapToDouble(vertex -> vertex.point().dot(slant)).toArray();
    Map<Edge, List<Coedge>> replacements = new HashMap<>();
    long tests = 0;
    for (int e = 0; e < free.size() && tests < MOST_TESTS; e++) {
      cancellation.check();
      Edge edge = free.get(e);
      Vec middle = edge.arc().point(0.5);
      double reach = 1.1 * reach(edge.arc(), middle) + gap;
      List<Stop> stops = new ArrayList<>();
      int first = Math.abs(Arrays.binarySearch(places, middle.dot(slant) - reach) + 1);
      for (int i = first; i < places.length && places[i] < middle.dot(slant) + reach; i++) {
        Vertex vertex = vertices.get(i);
        Vec point = vertex.point();
        tests++;
        if (point.distance(middle) < reach
            && point.distance(edge.start().point()) > 2 * gap
            && point.distance(edge.end().point()) > 2 * gap) {
          tests += edge.arc().curve() instanceof Line ? 1 : 50;
          double share = edge.arc().closest(point);
          if (edge.arc().point(share).distance(point) <= gap) {
            stops.add(new Stop(share, vertex));
          }
        }
      }
      if (!stops.isEmpty()) {
        replacements.put(edge, pieces(edge, stops));
      }
    }
    return shell.replacing(replacements);
  }

  private static List<Coedge> pieces(Edge edge, List<Stop> stops) {
    stops.sort(Comparator.comparingDouble(Stop::share));
    stops.add(new Stop(1, edge.end()));
    List<Coedge> pieces = new ArrayList<>();
    Arc arc = edge.arc();
    var last = new Stop(0, edge.start());
    for (Stop stop : stops) {
      var piece = new Arc(arc.curve(), arc.parameter(last.share), arc.parameter(stop.share));
      pieces.add(new Coedge(new Edge(last.vertex, stop.vertex, piece), true));
      last = stop;
    }
    return pieces;
  }
}
