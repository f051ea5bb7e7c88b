package org.akin.io.mesh.internal;

import java.io.IOException;
import java.util.List;
import org.akin.api.io.ModelReader;
import org.junit.jupiter.api.Test;

class OffReaderTest extends ReaderTest {
  @Override
  ModelReader reader() {
    return new OffReader();
  }

  @Test
  void readsEveryFormOfHeader() throws IOException {
    for (String variant : variants(Inputs.OFF)) {
      assertBox(1, read(variant));
    }
    for (String header : List.of("OFF", "OFF ", "COFF\n\n", "")) {
      assertBox(1, read(Inputs.OFF.replace("OFF\n# a box\n", header)));
    }
  }

  @Test
  void refusesBadFiles() {
    assertRefused("truncated", () -> read(Inputs.OFF.replace("8 12 0", "8 4000000000 0")));
    assertRefused("out of range", () -> read(Inputs.OFF.replace("3 0 2 1", "3 0 2 -1")));
    assertRefused("three dimensions", () -> read("4" + Inputs.OFF));
  }
}
