package org.akin.io.brep.internal.assembly;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.api.Box;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.geometry.MassProperties;
import org.akin.io.brep.internal.geometry.Vec;

/**
 * Finds the voids among shells that were sewn from loose faces, where nothing but their place says
 * which is which. A shell within a solid is its void; a shell within a void is a solid again.
 */
final class Cavities {
  private static final int PROBES = 5;
  private static final long MOST_TESTS = 200_000_000;

  private record Hull(Shape shape, Box box, double volume, List<Shape> voids) {}

  private Cavities() {}

  /** Returns the solids that some outward shells make, in their order. */
  static List<Shape> solids(List<Shape> shells, Cancellation cancellation) {
    if (shells.size() < 2) {
      return shells;
    }
    List<Hull> hulls = shells.stream().map(Cavities::hull).toList();
    List<Hull> bySize = hulls.stream().sorted(Comparator.comparingDouble(h -> -h.volume)).toList();
    Set<Hull> voids = Collections.newSetFromMap(new IdentityHashMap<>());
    long tests = 0;
    for (int i = 1; i < bySize.size() && tests < MOST_TESTS; i++) {
      cancellation.check();
      Hull inner = bySize.get(i);
      for (Hull outer : bySize.subList(0, i).reversed()) {
        boolean fits = fits(inner.box, outer.box);
        tests += fits ? (long) PROBES * outer.shape.mesh().triangleCount() : 1;
        if (fits && encloses(outer.shape.mesh(), inner.shape.mesh())) {
          if (!voids.contains(outer)) {
            voids.add(inner);
            outer.voids.add(inverted(inner.shape));
          }
          break;
        }
      }
    }
    return hulls.stream()
        .filter(hull -> !voids.contains(hull))
        .map(
            hull ->
                Product.joined(Stream.concat(Stream.of(hull.shape), hull.voids.stream()).toList()))
        .toList();
  }

  private static Hull hull(Shape shape) {
    Mesh mesh = shape.mesh();
    return new Hull(shape, mesh.box(), MassProperties.of(mesh).volume(), new ArrayList<>());
  }

  private static boolean fits(Box inner, Box outer) {
    return inner.minX() > outer.minX()
        && inner.minY() > outer.minY()
        && inner.minZ() > outer.minZ()
        && inner.maxX() < outer.maxX()
        && inner.maxY() < outer.maxY()
        && inner.maxZ() < outer.maxZ();
  }

  private static boolean encloses(Mesh outer, Mesh inner) {
    int corners = inner.indices().length;
    return corners > 0
        && IntStream.range(0, PROBES)
            .mapToObj(i -> corner(inner, (int) ((long) i * corners / PROBES)))
            .allMatch(point -> Math.abs(winding(outer, point) - 1) < 0.01);
  }

  /** Sums the solid angles of the triangles (Van Oosterom and Strackee, 1983). */
  private static double winding(Mesh mesh, Vec point) {
    double sum = 0;
    for (int i = 0; i < mesh.indices().length; i += 3) {
      Vec a = corner(mesh, i).minus(point).unit();
      Vec b = corner(mesh, i + 1).minus(point).unit();
      Vec c = corner(mesh, i + 2).minus(point).unit();
      sum += Math.atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
    }
    return sum / Math.TAU;
  }

  private static Vec corner(Mesh mesh, int corner) {
    int at = 3 * mesh.indices()[corner];
    return new Vec(mesh.positions()[at], mesh.positions()[at + 1], mesh.positions()[at + 2]);
  }

  private static Shape inverted(Shape shape) {
    int[] indices = shape.mesh().indices();
    int[] reversed =
        IntStream.range(0, indices.length).map(i -> indices[i + 2 - 2 * (i % 3)]).toArray();
    return new Shape(
        new Mesh(shape.mesh().positions(), reversed), shape.chordError(), shape.faults());
  }
}
