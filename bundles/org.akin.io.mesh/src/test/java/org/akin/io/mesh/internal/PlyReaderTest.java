package org.akin.io.mesh.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.akin.api.Mesh;
import org.akin.api.io.ModelReader;
import org.junit.jupiter.api.Test;

class PlyReaderTest extends ReaderTest {
  @Override
  ModelReader reader() {
    return new PlyReader();
  }

  @Test
  void readsEveryEncodingPastExtraPropertiesAndElements() throws IOException {
    assertBox(1, read(Inputs.binaryPly(ByteOrder.LITTLE_ENDIAN)));
    assertBox(1, read(Inputs.binaryPly(ByteOrder.BIG_ENDIAN)));
    for (String variant : variants(Inputs.ASCII_PLY)) {
      assertBox(1, read(variant));
    }
  }

  @Test
  void windsStripsOneWay() throws IOException {
    Mesh strip =
        read("""
            ply
            format ascii 1.0
            element vertex 4
            property int x
            property int y
            property int z
            element tristrips 1
            property list int int vertex_indices
            end_header
            0 0 0 1 0 0 0 1 0 1 1 0
            7 0 1 2 3 -1 0 1
            """)
            .whole()
            .mesh();
    assertEquals("[0, 1, 2, 2, 1, 3]", Arrays.toString(strip.indices()));
  }

  @Test
  void refusesBadFiles() {
    String text = Inputs.ASCII_PLY;
    assertRefused("no faces", () -> read(text.replace("face 12", "face 0")));
    assertRefused("out of range", () -> read(text.replace("3 0 2 1", "3 0 2 8")));
    assertRefused("truncated", () -> read(text.replace("edge 1", "edge 4000000000")));
    byte[] binary = Inputs.binaryPly(ByteOrder.BIG_ENDIAN);
    assertRefused("truncated", () -> read(Arrays.copyOf(binary, binary.length - 40)));
  }
}
