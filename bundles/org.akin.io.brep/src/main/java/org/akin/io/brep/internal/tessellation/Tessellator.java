package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.akin.api.Cancellation;
import org.akin.api.ChordError;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.io.brep.internal.topology.Body;
import org.akin.io.brep.internal.topology.Sewing;
import org.akin.io.brep.internal.topology.Shell;

/**
 * Turns a body into a mesh with a bound on the error of each triangle.
 *
 * <ol>
 *   <li>Each edge is cut into segments once, for all its faces ({@link Polylines}).
 *   <li>Each face's loops are carried into its parameter plane ({@link RingTracer}) and cut open if
 *       they go round the surface ({@link Band}).
 *   <li>The region is triangulated ({@link Region}) and refined ({@link Refinement}).
 *   <li>The shell is checked to close, and turned outward, or inward for a void.
 *   <li>If the triangles miss too much of the volume, as those of a thin wire do, all is done again
 *       more finely.
 * </ol>
 *
 * A face that cannot be meshed is left out and named in the shape's faults.
 */
public final class Tessellator {
  /** The version of both readers. It rises whenever the same file would give another model. */
  public static final int VERSION = 1;

  private static final double ALLOWED_LOSS = 0.006;
  private static final double WANTED_LOSS = 0.004;
  private static final double FINEST = 1 / 32.0;
  private static final int PASSES = 3;
  private static final int MOST_TO_REFINE = 1_000_000;
  private static final int MOST_FAULTS = 10;

  private Tessellator() {}

  /** Returns the mesh of a body. It may have no triangles, but then it has a fault. */
  public static Shape tessellate(Body body, Cancellation cancellation) {
    var tolerance = new Tolerance(Shell.radius(body.shells()), 1);
    List<Shell> shells = body.shells().stream().map(s -> Sewing.sew(s, cancellation)).toList();
    for (int pass = 1; ; pass++) {
      List<ShellMesher.Result> results = new ArrayList<>();
      for (Shell shell : shells) {
        results.add(new ShellMesher(shell, tolerance, cancellation).mesh(body.solid()));
      }
      double loss = orient(results);
      double fineness = Math.max(tolerance.fineness() * WANTED_LOSS / loss, FINEST);
      long triangles = results.stream().mapToLong(result -> result.mesh().triangleCount()).sum();
      if (!(loss > ALLOWED_LOSS)
          || results.stream().anyMatch(result -> !result.faults().isEmpty())
          || pass == PASSES
          || tolerance.fineness() == FINEST
          || triangles * tolerance.fineness() / fineness > MOST_TO_REFINE) {
        return shape(body, results);
      }
      tolerance = new Tolerance(tolerance.radius(), fineness);
    }
  }

  /** Turns the largest shell outward and the others inward; returns the share of volume missed. */
  private static double orient(List<ShellMesher.Result> results) {
    if (!results.stream().allMatch(ShellMesher.Result::closed)) {
      return 0;
    }
    double[] volumes = results.stream().mapToDouble(result -> result.mesh().volume()).toArray();
    double largest = Arrays.stream(volumes).map(Math::abs).max().orElse(0);
    double volume = 0;
    double missed = 0;
    for (int i = 0; i < volumes.length; i++) {
      ShellMesh mesh = results.get(i).mesh();
      double sign = Math.signum(volumes[i]) * (Math.abs(volumes[i]) == largest ? 1 : -1);
      if (sign < 0) {
        mesh.reverse(0, mesh.triangleCount());
      }
      volume += sign * volumes[i];
      missed += sign * mesh.missedVolume();
    }
    return Math.abs(missed / volume);
  }

  private static Shape shape(Body body, List<ShellMesher.Result> results) {
    List<String> faults = new ArrayList<>(body.faults());
    results.forEach(result -> faults.addAll(result.faults()));
    if (faults.size() > MOST_FAULTS) {
      int more = faults.size() - MOST_FAULTS;
      faults.subList(MOST_FAULTS, faults.size()).clear();
      faults.add(more + " more faces have faults");
    }
    if (body.solid() && !results.stream().allMatch(ShellMesher.Result::closed)) {
      faults.add(Body.OPEN);
    }
    List<ShellMesh> meshes =
        results.stream().map(ShellMesher.Result::mesh).filter(m -> m.triangleCount() > 0).toList();
    if (meshes.isEmpty() && faults.isEmpty()) {
      faults.add("a body has no area");
    }
    return new Shape(
        Mesh.join(meshes.stream().map(ShellMesh::mesh).toList()),
        ChordError.join(meshes.stream().map(ShellMesh::chordError).toList()),
        faults);
  }
}
