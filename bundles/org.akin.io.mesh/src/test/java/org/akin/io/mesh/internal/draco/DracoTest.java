package org.akin.io.mesh.internal.draco;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files are grids on a torus of radii 3 and 1, as Google's encoder writes them. */
class DracoTest {
  private static final List<String> FILES =
      List.of("sequential", "seams-first", "unquantized", "valence");

  private static byte[] bytes(String name) throws IOException {
    try (InputStream in = DracoTest.class.getResourceAsStream(name + ".drc")) {
      return in.readAllBytes();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "sequential, 6, 4, 0",
    "seams-first, 6, 4, 0",
    "unquantized, 6, 4, 0",
    "valence, 50, 20, 11"
  })
  void everyTriangleOfTheGridComesBack(String name, int around, int across, int holes)
      throws IOException {
    Set<Set<Integer>> expected = new HashSet<>();
    for (int i = 0; i < around; i++) {
      for (int j = 0; j < across; j++) {
        int next = (i + 1) % around * across;
        if (holes == 0 || (7 * i + 3 * j) % holes != 0) {
          expected.add(Set.of(i * across + j, next + j, next + (j + 1) % across));
          expected.add(
              Set.of(i * across + j, next + (j + 1) % across, i * across + (j + 1) % across));
        }
      }
    }
    Mesh mesh = Draco.decode(ByteBuffer.wrap(bytes(name)));
    int[] nodes =
        Arrays.stream(mesh.indices()).map(vertex -> node(mesh, vertex, around, across)).toArray();
    for (int i = 0; i < nodes.length; i += 3) {
      assertTrue(expected.remove(Set.of(nodes[i], nodes[i + 1], nodes[i + 2])));
    }
    assertEquals(Set.of(), expected);
  }

  private static int node(Mesh mesh, int vertex, int around, int across) {
    float[] p = Arrays.copyOfRange(mesh.positions(), 3 * vertex, 3 * vertex + 3);
    double outward = Math.hypot(p[0], p[1]) - 3;
    assertEquals(1, Math.hypot(outward, p[2]), 1e-3);
    return Math.floorMod(Math.round(Math.atan2(p[1], p[0]) / Math.TAU * around), around) * across
        + Math.floorMod(Math.round(Math.atan2(p[2], outward) / Math.TAU * across), across);
  }

  @Property(seed = "1")
  void damageGivesAMeshOrAClearError(@ForAll int seed) throws IOException {
    var random = new Random(seed);
    byte[] bytes = bytes(FILES.get(random.nextInt(FILES.size())));
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      bytes[random.nextInt(random.nextBoolean() ? 80 : bytes.length)] = (byte) random.nextInt();
    }
    int length = random.nextInt(8) == 0 ? random.nextInt(bytes.length) : bytes.length;
    try {
      assertTrue(Draco.decode(ByteBuffer.wrap(bytes, 0, length)).triangleCount() <= 256 * length);
    } catch (AkinException e) {
      assertFalse(e.getMessage().isBlank());
    }
  }
}
