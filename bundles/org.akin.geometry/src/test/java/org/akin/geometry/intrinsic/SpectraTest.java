package org.akin.geometry.intrinsic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.api.stage.Spectrum;
import org.akin.api.stage.Surface;
import org.akin.geometry.Primitives;
import org.junit.jupiter.api.Test;

class SpectraTest {
  private static final Surface SPHERE = remesh(Primitives.sphere(1, 96));

  private static Surface remesh(Mesh mesh) {
    return Remeshing.of(mesh, 2000, Cancellation.NONE);
  }

  private static double integral(double[] f, double[] g) {
    return IntStream.range(0, f.length)
        .mapToDouble(i -> SPHERE.vertexAreas()[i] * f[i] * g[i])
        .sum();
  }

  @Test
  void aSphereHasItsHarmonicsWithAllTheirRepeats() {
    Spectrum spectrum = LaplaceBeltrami.spectrum(SPHERE, 49, Cancellation.NONE);
    for (int k = 0; k < 49; k++) {
      int degree = (int) Math.sqrt(k);
      double exact = 4 * Math.PI * degree * (degree + 1);
      assertEquals(exact, spectrum.value(k), 0.05 * exact);
      assertEquals(1, integral(spectrum.vector(k), spectrum.vector(k)), 1e-6);
      assertEquals(0, integral(spectrum.vector(k), spectrum.vector((k + 1) % 49)), 1e-6);
    }
  }

  @Test
  void aWireVibratesLikeAString() {
    for (double length : new double[] {100, 1000, 10_000}) {
      Surface wire = remesh(Primitives.cylinder(1, length, 24));
      Spectrum spectrum = LaplaceBeltrami.spectrum(wire, 4, Cancellation.NONE);
      assertEquals(1, spectrum.value(1) / (2 * Math.pow(Math.PI, 3) / length), 0.15);
      assertEquals(9, spectrum.value(3) / spectrum.value(1), 0.3);
    }
  }

  @Test
  void bridgedPiecesHaveOneZeroEigenvalue() {
    Mesh cube = Primitives.box(1, 1, 1);
    Surface pair =
        remesh(Mesh.join(List.of(cube, cube.transformed(Transform.translation(2, 0, 0)))));
    assertTrue(LaplaceBeltrami.spectrum(pair, 2, Cancellation.NONE).value(1) > 1);
  }

  @Test
  void theCosineOfTheAngleOnASphereHasThreeEigenvaluesOfAThird() {
    Spectrum spectrum =
        AffinitySpectrum.of(
            SPHERE.vertexAreas(),
            ShortestPaths.of(SPHERE, Cancellation.NONE),
            distance -> Math.cos(distance * Math.sqrt(4 * Math.PI)),
            4,
            Cancellation.NONE);
    for (int k = 0; k < 3; k++) {
      assertEquals(1 / 3.0, spectrum.value(k), 0.01);
      assertEquals(1, integral(spectrum.vector(k), spectrum.vector(k)), 1e-6);
    }
    assertEquals(0, spectrum.value(3), 0.01);
  }

  @Test
  void lanczosFindsRepeatedAndNegativeEigenvaluesOfAMatrixOfLowRank() {
    double[] diagonal =
        IntStream.range(0, 90).mapToDouble(i -> i < 5 ? 2 : i == 50 ? -3 : 0).toArray();
    Spectrum spectrum =
        BlockLanczos.dominant(
            vector -> IntStream.range(0, 90).mapToDouble(i -> diagonal[i] * vector[i]).toArray(),
            90,
            7,
            Cancellation.NONE);
    double[] expected = {-3, 2, 2, 2, 2, 2, 0};
    for (int k = 0; k < expected.length; k++) {
      assertEquals(expected[k], spectrum.value(k), 1e-8);
    }
    assertEquals(1, Math.abs(spectrum.vector(0)[50]), 1e-8);
  }
}
