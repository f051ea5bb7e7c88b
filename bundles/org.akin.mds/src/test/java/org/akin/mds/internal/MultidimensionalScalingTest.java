package org.akin.mds.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.stage.CanonicalForms;
import org.akin.api.stage.CanonicalForms.Method;
import org.akin.api.stage.DistanceMatrix;
import org.akin.api.stage.Surface;
import org.akin.geometry.MassProperties;
import org.akin.geometry.Primitives;
import org.akin.geometry.PrincipalAxes;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MultidimensionalScalingTest {
  private static final IntrinsicGeometry GEOMETRY = new IntrinsicGeometry();
  private static final CanonicalForms FORMS = new MultidimensionalScaling(GEOMETRY, GEOMETRY);

  /** A sheet of 4 by 1, rolled through an angle along its length. */
  private static Mesh rolledSheet(double angle) {
    int strips = 60;
    var positions = new float[6 * (strips + 1)];
    for (int i = 0; i < 2 * (strips + 1); i++) {
      double turn = angle * (i / 2) / strips;
      positions[3 * i] = (float) (4 / angle * Math.sin(turn));
      positions[3 * i + 1] = i % 2;
      positions[3 * i + 2] = (float) (4 / angle * Math.cos(turn));
    }
    int[] quad = {0, 2, 1, 1, 2, 3};
    return new Mesh(
        positions, IntStream.range(0, 6 * strips).map(i -> i / 6 * 2 + quad[i % 6]).toArray());
  }

  private static double stress(Mesh form, DistanceMatrix distances) {
    double error = 0;
    double size = 0;
    for (int a = 0; a < distances.size(); a++) {
      for (int b = 0; b < a; b++) {
        double wanted = distances.row(a)[b];
        error += Math.pow(wanted - vertex(form, a).distance(vertex(form, b)), 2);
        size += wanted * wanted;
      }
    }
    return error / size;
  }

  private static Vector3f vertex(Mesh mesh, int vertex) {
    float[] p = mesh.positions();
    return new Vector3f(p[3 * vertex], p[3 * vertex + 1], p[3 * vertex + 2]);
  }

  @Test
  void bothMethodsUnrollASheet() {
    for (Method method : Method.values()) {
      Mesh form = FORMS.of(rolledSheet(5), method, Cancellation.NONE);
      Vector3dc variances = PrincipalAxes.of(MassProperties.of(form).covariance()).variances();
      // Geodesics are up to 1.5% too long, and an embedding makes room for that by bulging about as
      // far as its root. The rolled sheet has 1.3 and 0.47.
      assertEquals(4, Math.sqrt(variances.x() / variances.y()), 0.2, method.name());
      assertEquals(0, Math.sqrt(variances.z() / variances.x()), 0.1, method.name());
    }
  }

  @Test
  void smacofHasLessStressThanClassicalScalingAndKeepsTheOutsideOut() {
    Surface box = GEOMETRY.remesh(Primitives.box(1, 2, 5), 500, Cancellation.NONE);
    DistanceMatrix distances = GEOMETRY.distances(box, Cancellation.NONE);
    Mesh smacof = FORMS.of(box, distances, Method.SMACOF, Cancellation.NONE);
    Mesh classical = FORMS.of(box, distances, Method.CLASSICAL, Cancellation.NONE);
    assertTrue(stress(smacof, distances) < 0.7 * stress(classical, distances));
    assertTrue(stress(classical, distances) < 0.02);
    assertTrue(MassProperties.of(smacof).signedVolume() > 0);
    assertArrayEquals(
        smacof.positions(), FORMS.of(box, distances, Method.SMACOF, Cancellation.NONE).positions());
  }
}
