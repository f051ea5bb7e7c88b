package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.io.Limit;
import org.akin.io.brep.internal.topology.Edge;
import org.akin.io.brep.internal.topology.Face;
import org.akin.io.brep.internal.topology.Shell;

/** Meshes the faces of one shell on shared edge points, and makes them face the same way. */
final class ShellMesher {
  /** How often an edge's segments may be halved. */
  private static final int ROUNDS = 8;

  private static final long[] CLOSED = {};

  private final List<Face> faces;
  private final Tolerance tolerance;
  private final Cancellation cancellation;
  private final Polylines polylines;
  private final ShellMesh mesh = new ShellMesh();
  private final List<String> faults = new ArrayList<>();

  /** A meshed shell, with whether it encloses a volume. */
  record Result(ShellMesh mesh, boolean closed, List<String> faults) {}

  ShellMesher(Shell shell, Tolerance tolerance, Cancellation cancellation) {
    this.faces = shell.faces();
    this.tolerance = tolerance;
    this.cancellation = cancellation;
    polylines = new Polylines(tolerance);
  }

  /** Meshes the shell; the gaps of a sheet are mended only if that makes it a solid. */
  Result mesh(boolean solid) {
    Map<Integer, Outline> outlines = outlines();
    var starts = new int[faces.size() + 1];
    for (int i = 0; i < faces.size(); i++) {
      Outline outline = outlines.remove(i);
      if (outline != null) {
        fill(faces.get(i), outline);
      }
      starts[i + 1] = Limit.TRIANGLES.check(mesh.triangleCount());
    }
    if (!Cracks.isTight(mesh, 0, CLOSED)) {
      Orientation.unify(mesh, starts);
    }
    int own = mesh.triangleCount();
    boolean closed = Cracks.mend(mesh, 0, CLOSED, tolerance.gap());
    if (!solid && !(closed && mesh.area(own, mesh.triangleCount()) < 0.01 * mesh.area(0, own))) {
      mesh.truncate(own);
      closed = false;
    }
    return new Result(mesh, closed, faults);
  }

  /** Outlines each face, and again whenever it or a neighbour has had one of its edges refined. */
  private Map<Integer, Outline> outlines() {
    Map<Integer, Outline> outlines = new HashMap<>();
    int[] stale = IntStream.range(0, faces.size()).toArray();

    for (int round = 0; stale.length > 0; round++) {
      List<Face> unsettled = new ArrayList<>();
      for (int i : stale) {
        cancellation.check();
        Face face = faces.get(i);
        try {
          Outline outline = Outliner.of(face, polylines, tolerance, cancellation);
          outlines.put(i, outline);
          if (!outline.settled() && round < ROUNDS) {
            unsettled.add(face);
          }
        } catch (AkinException e) {
          outlines.remove(i);
          faults.add(Face.missing(face.label(), e));
        }
      }
      Set<Edge> changed = polylines.refine(unsettled);
      stale =
          IntStream.range(0, changed.isEmpty() ? 0 : faces.size())
              .filter(outlines::containsKey)
              .filter(
                  i -> faces.get(i).coedges().stream().anyMatch(c -> changed.contains(c.edge())))
              .toArray();
    }
    return outlines;
  }

  private void fill(Face face, Outline outline) {
    cancellation.check();
    int first = mesh.triangleCount();
    try {
      for (Outline.Patch patch : outline.patches()) {
        new PatchMesher(outline, patch, face.sameSense(), cancellation)
            .addTo(mesh, tolerance)
            .ifPresent(
                error ->
                    faults.add(
                        String.format(
                            Locale.ROOT,
                            "face %s is up to %.3g mm off its surface",
                            face.label(),
                            error)));
      }
    } catch (AkinException e) {
      mesh.truncate(first);
      faults.add(Face.missing(face.label(), e));
    }
  }
}
