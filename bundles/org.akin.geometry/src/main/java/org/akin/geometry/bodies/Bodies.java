package org.akin.geometry.bodies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.geometry.DisjointSets;

/**
 * Splits a mesh into the solids that stand apart in it, as on a print plate.
 *
 * <ol>
 *   <li>The mesh falls into connected shells. If one is open or flat, it is a polygon soup.
 *   <li>Shells that touch, cross or enclose one another make one solid.
 *   <li>Solids that are congruent, triangle for triangle, make one body with several placements.
 * </ol>
 */
public final class Bodies {
  /** More shells or bodies than this are the grains of one thing, such as a scan or a foam. */
  private static final int MOST_SHELLS = 20_000;

  private static final int MOST_BODIES = 1_000;

  private Bodies() {}

  /** Returns the bodies of a welded mesh in its order; a soup or one solid is returned whole. */
  public static List<Body> of(Mesh mesh, Cancellation cancellation) {
    List<Body> whole = List.of(new Body(mesh, 0, List.of(Transform.IDENTITY)));
    DisjointSets vertices = DisjointSets.ofVertices(mesh);
    long shellCount = Shells.count(mesh, vertices);
    if (shellCount < 2 || shellCount > MOST_SHELLS || !Shells.areClosed(mesh)) {
      return whole;
    }
    List<Piece> shells = pieces(mesh, vertices, cancellation);
    if (!shells.stream().allMatch(Piece::isSolid)
        || !joinTouching(mesh, shells, vertices, new Effort(mesh.triangleCount(), cancellation))) {
      return whole;
    }
    long solidCount = Shells.count(mesh, vertices);
    if (solidCount == 1) {
      return whole;
    }
    List<Piece> solids = solidCount == shellCount ? shells : pieces(mesh, vertices, cancellation);
    return distinct(solids, new Effort(mesh.triangleCount(), cancellation)).orElse(whole);
  }

  private static List<Piece> pieces(Mesh mesh, DisjointSets vertices, Cancellation cancellation) {
    List<Piece> pieces = new ArrayList<>();
    for (int[] triangles : Shells.triangles(mesh, vertices)) {
      cancellation.check();
      pieces.add(Piece.of(mesh, triangles));
    }
    return pieces;
  }

  /** Sweeps along x, and returns false if the effort did not last. */
  private static boolean joinTouching(
      Mesh mesh, List<Piece> shells, DisjointSets vertices, Effort effort) {
    List<Piece> sorted =
        shells.stream().sorted(Comparator.comparingDouble(shell -> shell.box().minX())).toList();
    double gap = shells.stream().mapToDouble(Piece::tolerance).max().orElseThrow();
    for (int i = 0; i < sorted.size(); i++) {
      Piece a = sorted.get(i);
      int inA = mesh.indices()[3 * a.firstTriangle()];
      for (Piece b : sorted.subList(i + 1, sorted.size())) {
        if (b.box().minX() > a.box().maxX() + gap) {
          break;
        }
        int inB = mesh.indices()[3 * b.firstTriangle()];
        if (vertices.find(inA) != vertices.find(inB) && Contact.between(a, b, effort)) {
          vertices.union(inA, inB);
        }
        if (!effort.spend(1)) {
          return false;
        }
      }
    }
    return true;
  }

  private static Optional<List<Body>> distinct(List<Piece> solids, Effort effort) {
    List<Copies> found = new ArrayList<>();
    for (Piece solid : solids) {
      if (found.stream().noneMatch(copies -> copies.adopt(solid, effort))) {
        found.add(new Copies(solid, new ArrayList<>(List.of(Transform.IDENTITY))));
      }
      if (found.size() > MOST_BODIES) {
        return Optional.empty();
      }
    }
    return Optional.of(found.stream().map(Copies::body).toList());
  }

  private record Copies(Piece original, List<Transform> placements) {
    /** Adds the solid's place if it is a copy, and returns whether it was. */
    boolean adopt(Piece solid, Effort effort) {
      Optional<Transform> motion = Congruence.motion(original, solid, effort);
      motion.ifPresent(placements::add);
      return motion.isPresent();
    }

    Body body() {
      return new Body(original.mesh(), original.firstTriangle(), placements);
    }
  }
}
