package org.akin.reports;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void refusesTheNameOfACadFileAndAMissingFolder() {
    assertThrows(AkinException.class, () -> new OutputFile(folder.resolve("part.stl"), "png"));
    assertThrows(AkinException.class, () -> new OutputFile(folder.resolve("no/part.png"), "png"));
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws Exception {
    Path file = Files.writeString(folder.resolve("report.HTML"), "old");
    OutputFile.Text failing =
        out -> {
          out.write("new");
          throw new IOException("disk full");
        };
    assertThrows(AkinException.class, () -> new OutputFile(file, "html").write(failing));
    assertEquals("old", Files.readString(file));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(1, files.count());
    }
  }
}
