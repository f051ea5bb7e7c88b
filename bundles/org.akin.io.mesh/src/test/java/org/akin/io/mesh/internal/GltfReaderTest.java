package org.akin.io.mesh.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.api.io.Model;
import org.akin.api.io.ModelReader;
import org.akin.geometry.MassProperties;
import org.junit.jupiter.api.Test;

class GltfReaderTest extends ReaderTest {
  @Override
  ModelReader reader() {
    return new GltfReader();
  }

  private static final String NODE = "{\"mesh\": 0}";
  private static final String EMBEDDED = Inputs.gltf(Inputs.BOX_DATA, NODE);

  @Test
  void readsMetresFromEveryKindOfBuffer() throws IOException {
    assertBox(1000, read(Inputs.glb(NODE)));
    assertBox(1000, read(EMBEDDED));
    assertBox(1000, read("\uFEFF" + EMBEDDED));
    Path buffer = Files.write(folder.resolve("my box+.bin"), Inputs.gltfBuffer());
    Model model = read(Inputs.gltf("my%20box+.bin", NODE));
    assertBox(1000, model);
    assertEquals(List.of(buffer), model.references());
  }

  @Test
  void placesNestedNodesAndKeepsAMirroredUseApart() throws IOException {
    Model model =
        read(
            Inputs.glb(
                """
                {"translation": [0, 0, 1], "children": [1, 2, 3]},
                {"mesh": 0},
                {"mesh": 0, "rotation": [0, 0, 0.70710678, 0.70710678], "translation": [9, 0, 0]},
                {"mesh": 0, "matrix": [-1,0,0,0, 0,1,0,0, 0,0,1,0, -2,0,0,1]}
                """));
    assertEquals(List.of("box x2", "box x1"), parts(model));
    Mesh whole = model.whole().mesh();
    assertEquals(18e9, MassProperties.of(whole).signedVolume(), 1e3);
    assertEquals(-3000, whole.box().minX(), 1e-3);
    assertEquals(9000, whole.box().maxX(), 1e-3);
    assertEquals(1000, whole.box().minZ(), 1e-3);
  }

  @Test
  void placesInstances() throws IOException {
    String node =
        """
        {"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}
        """;
    Model model = read(Inputs.glb(node));
    assertEquals(List.of("box x8"), parts(model));
    assertBounds(new Box(0, 0, 0, 2000, 4000, 6000), model);
  }

  @Test
  void readsStripsAndFans() throws IOException {
    String corners = EMBEDDED.replace("\"count\": 8", "\"count\": 4");
    Mesh strip = read(corners.replace("\"indices\": 1", "\"mode\": 5")).whole().mesh();
    assertEquals("[0, 1, 2, 1, 3, 2]", Arrays.toString(strip.indices()));
    Mesh fan = read(corners.replace("\"indices\": 1", "\"mode\": 6")).whole().mesh();
    assertEquals("[0, 1, 2, 0, 2, 3]", Arrays.toString(fan.indices()));
  }

  @Test
  void opensNothingButFilesBesideIt() {
    assertRefused(
        "not fetched", () -> read(Inputs.gltf(folder.resolve("a.bin").toUri().toString(), NODE)));
    assertRefused("outside", () -> read(Inputs.gltf("%2E%2E/box.bin", NODE)));
    assertRefused("box.bin is missing", () -> read(Inputs.gltf("box.bin", NODE)));
  }

  @Test
  void refusesBadFiles() {
    assertRefused("not text", () -> read(new byte[] {0, 0, 0, '{', -1, -1, -1, -1}));
    assertRefused("cyclic", () -> read(Inputs.glb("{\"children\": [0]}")));
    assertRefused(
        "promises", () -> read(EMBEDDED.replace("\"count\": 8", "\"count\": 4000000000")));
    assertRefused("no data", () -> read(EMBEDDED.replace("\"bufferView\": 0,", "")));
    assertRefused("out of range", () -> read(EMBEDDED.replace("\"count\": 8", "\"count\": 7")));
    assertRefused("truncated", () -> read(Arrays.copyOf(Inputs.glb(NODE), 300)));
    assertRefused("truncated", () -> read(EMBEDDED.substring(0, 300)));
  }
}
