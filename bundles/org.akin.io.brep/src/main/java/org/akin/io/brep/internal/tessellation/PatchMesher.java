package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.io.brep.internal.geometry.Plane;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** Fills one patch of a face with triangles, each with its error. */
final class PatchMesher {
  private final Surface surface;
  private final boolean sameSense;
  private final List<Ring> rings;
  private final Cancellation cancellation;

  /** The distinct corners, which are the first vertices of the triangulation. */
  private final List<Corner> corners = new ArrayList<>();

  private final Map<Uv, Integer> numbers = new HashMap<>();
  private final List<Sample> samples = new ArrayList<>();
  private final int[] triangles;

  PatchMesher(Outline outline, Outline.Patch patch, boolean sameSense, Cancellation cancellation) {
    this.cancellation = cancellation;
    this.surface = outline.surface();
    this.sameSense = sameSense;
    this.rings = patch.rings();
    rings.forEach(ring -> ring.corners().forEach(this::number));
    List<Uv> points = Region.triangulate(patch, outline.crosses(), cancellation);
    triangles = new int[points.size()];
    for (int i = 0; i < triangles.length; i++) {
      Uv at = points.get(i);
      Integer known = numbers.get(at.plus(Uv.ZERO));
      triangles[i] = known != null ? known : number(new Corner(surface.point(at), at, null, null));
    }
  }

  private int number(Corner corner) {
    // Adding zero turns -0 into 0.
    Integer known = numbers.putIfAbsent(corner.at().plus(Uv.ZERO), corners.size());
    if (known == null) {
      corners.add(corner);
      samples.add(Sample.of(surface, corner));
      return corners.size() - 1;
    }
    if (corner.deviation() > corners.get(known).deviation()) {
      corners.set(known, corners.get(known).leaving(corner.chord()));
    }
    return known;
  }

  /**
   * Adds the triangles to a shell.
   *
   * @return how far the triangles may lie from the face, if that is far enough to be a fault
   */
  OptionalDouble addTo(ShellMesh shell, Tolerance tolerance) {
    List<Uv> vertices = corners.stream().map(Corner::at).toList();
    int first = shell.triangleCount();
    double worst;
    Tolerance own = tolerance;
    if (surface instanceof Plane || triangles.length == 0) {
      worst = emit(new Triangulation(vertices, triangles, new Uv(1, 1)), null, tolerance, shell);
    } else {
      var grid = new Grid(surface, rings, tolerance);
      var mesh = new Triangulation(vertices, triangles, grid.scale());
      var refinement = new Refinement(surface, mesh, samples, cancellation);
      refinement.run(grid);
      worst = emit(mesh, refinement, tolerance, shell);
      own = grid.tolerance();
    }
    if (!Cracks.mend(shell, first, boundary(shell), own.gap())) {
      throw new AkinException("its boundary crosses itself");
    }
    return worst <= own.faulty() ? OptionalDouble.empty() : OptionalDouble.of(worst);
  }

  private double emit(
      Triangulation mesh, @Nullable Refinement refinement, Tolerance tolerance, ShellMesh shell) {
    var vertices = new int[samples.size()];
    var gaps = new double[samples.size()];
    double worst = 0;
    for (int i = 0; i < vertices.length; i++) {
      Vec point = i < corners.size() ? corners.get(i).point() : samples.get(i).point();
      vertices[i] = shell.vertex(point);
      gaps[i] = point.distance(samples.get(i).point());
      worst = Math.max(worst, gaps[i]);
    }
    for (int first = 0; first < mesh.sideCount(); first += 3) {
      int a = vertices[mesh.origin(first)];
      int b = vertices[mesh.origin(first + (sameSense ? 1 : 2))];
      int c = vertices[mesh.origin(first + (sameSense ? 2 : 1))];
      if (a == b || b == c || c == a) {
        continue;
      }
      double alongEdge = 0;
      double gap = 0;
      for (int side = first; side < first + 3; side++) {
        gap = Math.max(gap, gaps[mesh.origin(side)]);
        if (mesh.twin(side) == Triangulation.NONE) {
          alongEdge = Math.max(alongEdge, corners.get(mesh.origin(side)).deviation());
        }
      }
      // The corners of a plane face lie off it by the file's rounding, which is no chord error.
      double onPlane = gap > tolerance.negligible() ? gap : 0;
      double error =
          Math.max(alongEdge, refinement == null ? onPlane : refinement.error(first) + gap);
      shell.add(a, b, c, error < Chord.EXACT ? 0 : error);
      if (refinement != null) {
        shell.noteHeight((sameSense ? 1 : -1) * refinement.meanHeight(first));
      }
      worst = Math.max(worst, error);
    }
    return worst;
  }

  /** Returns the sides that the triangles must have, for the neighbouring faces to meet them. */
  private long[] boundary(ShellMesh shell) {
    var sides = new long[rings.stream().mapToInt(Ring::size).sum()];
    int count = 0;
    for (Ring ring : rings) {
      int from = shell.vertex(ring.corners().getLast().point());
      for (Corner corner : ring.corners()) {
        int to = shell.vertex(corner.point());
        sides[count++] = sameSense ? Sides.of(from, to) : Sides.of(to, from);
        from = to;
      }
    }
    return sides;
  }
}
