package org.akin.io.brep.internal.tessellation;

import java.util.Arrays;
import java.util.List;
import org.akin.api.Cancellation;
import org.akin.io.brep.internal.geometry.Cone;
import org.akin.io.brep.internal.geometry.Jet;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Torus;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;

/**
 * Adds inner points to a curved patch until its triangles follow the surface: first the nodes of
 * its grid, then the middle of each side that still sags too far. If the work runs out, the
 * triangles stay coarse and their errors say so.
 */
final class Refinement {
  private static final int ROUNDS = 16;
  private static final int MOST_POINTS = 300_000;

  /** Covers the terms of higher order that the samples of a triangle miss. */
  private static final double MARGIN = 1.1;

  private static final double FREE_FORM_MARGIN = 1.3;

  private final Surface surface;
  private final Triangulation mesh;
  private final List<Sample> samples;
  private final Cancellation cancellation;

  /** The last measurement of each side, and the two vertices that it was made between. */
  private Sag[] sags = new Sag[0];

  private long[] measured = new long[0];

  /** Takes a sample for each vertex of the mesh, and adds those of the new ones. */
  Refinement(Surface surface, Triangulation mesh, List<Sample> samples, Cancellation cancellation) {
    this.surface = surface;
    this.mesh = mesh;
    this.samples = samples;
    this.cancellation = cancellation;
  }

  void run(Grid grid) {
    boolean added = grid.hasNodes();
    for (int round = 0; added && round < 4 * ROUNDS; round++) {
      added = addNodes(grid);
    }
    int most = Math.min(MOST_POINTS, 20 * samples.size() + 2000);
    measure();
    for (int round = 0; round < ROUNDS && splitCoarseSides(grid.tolerance(), most); round++) {
      measure();
    }
  }

  /** Each triangle asks for the node nearest to its centre, so they come from coarse to fine. */
  private boolean addNodes(Grid grid) {
    cancellation.check();
    int before = samples.size();
    for (int side = 0; side < mesh.sideCount() && samples.size() < MOST_POINTS; side += 3) {
      Uv centre = sample(side).at().toward(sample(side + 1).at(), 0.5);
      Uv node = grid.freeNode(centre.toward(sample(side + 2).at(), 1 / 3.0));
      if (node != null && mesh.insert(node, side)) {
        grid.take(node);
        samples.add(Sample.of(surface, node));
      }
    }
    return samples.size() > before;
  }

  private Sample sample(int side) {
    return samples.get(mesh.origin(side));
  }

  private long ends(int side) {
    return (long) mesh.origin(side) << 32 | mesh.origin(Triangulation.next(side));
  }

  private void measure() {
    cancellation.check();
    sags = Arrays.copyOf(sags, mesh.sideCount());
    measured = Arrays.copyOf(measured, mesh.sideCount());
    for (int side = 0; side < sags.length; side++) {
      if (sags[side] == null || measured[side] != ends(side)) {
        int twin = mesh.twin(side);
        measured[side] = ends(side);
        sags[side] =
            twin != Triangulation.NONE && twin < side
                ? sags[twin]
                : Sag.between(surface, sample(side), sample(Triangulation.next(side)));
      }
    }
  }

  private boolean splitCoarseSides(Tolerance tolerance, int most) {
    int before = samples.size();
    for (int side = 0; side < sags.length && samples.size() < most; side++) {
      if (mesh.twin(side) != Triangulation.NONE
          && measured[side] == ends(side)
          && sags[side].isTooCoarse(tolerance)) {
        Uv middle = sample(side).at().toward(sample(Triangulation.next(side)).at(), 0.5);
        mesh.split(side, middle);
        samples.add(Sample.of(surface, middle));
      }
    }
    return samples.size() > before;
  }

  /** Returns how far the triangle of three sides may lie from the surface. */
  double error(int first) {
    Sample a = sample(first);
    Sample b = sample(first + 1);
    Sample c = sample(first + 2);
    Uv ab =
        a.seenFrom(b.at().toward(c.at(), 0.5)).toward(b.seenFrom(a.at().toward(c.at(), 0.5)), 0.5);
    Jet centre = surface.jet(ab.toward(c.seenFrom(ab), 1 / 3.0));
    Vec centroid = a.point().plus(b.point()).plus(c.point()).times(1 / 3.0);
    double atCentre = Math.abs(centre.point().minus(centroid).dot(centre.normal()));
    double peak =
        Sag.peak(sags[first].deviation(), sags[first + 1].deviation(), sags[first + 2].deviation());
    return (surface instanceof Cone || surface instanceof Torus ? MARGIN : FREE_FORM_MARGIN)
        * Math.max(peak, atCentre);
  }

  /** Returns the mean height of the surface above the triangle of three sides. */
  double meanHeight(int first) {
    return (sags[first].height() + sags[first + 1].height() + sags[first + 2].height()) / 3;
  }
}
