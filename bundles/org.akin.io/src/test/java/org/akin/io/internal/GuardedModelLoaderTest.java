package org.akin.io.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.io.Model;
import org.akin.api.io.ModelReader;
import org.akin.api.io.Part;
import org.akin.api.io.UnreadableFileException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardedModelLoaderTest {
  private final GuardedModelLoader loader = new GuardedModelLoader();
  private Path file;

  private record Reader(
      String id, int version, Set<String> extensions, boolean hasUnits, Supplier<Model> model)
      implements ModelReader {
    Reader(Supplier<Model> model) {
      this("mock", 1, Set.of("mock"), false, model);
    }

    @Override
    public Model read(Path file, LengthUnit unit, Cancellation cancellation) {
      return model.get();
    }
  }

  @BeforeEach
  void writeFile(@TempDir Path folder) throws IOException {
    file = Files.writeString(folder.resolve("a.b.MOCK"), "content");
  }

  private static Model triangle(float size) {
    var mesh = new Mesh(new float[] {0, 0, 0, size, 0, 0, 0, size, 0}, new int[] {0, 1, 2});
    return Model.of(List.of(Part.of("", Shape.of(mesh))));
  }

  private void assertReason(String reason, Path path) {
    var failure =
        assertThrows(
            UnreadableFileException.class,
            () -> loader.load(path, LengthUnit.MILLIMETRE, Cancellation.NONE));
    assertTrue(failure.getMessage().startsWith(path + ": " + reason), failure.getMessage());
  }

  private void assertReason(String reason, Supplier<Model> reading) {
    var reader = new Reader(reading);
    loader.addReader(reader);
    assertReason(reason, file);
    loader.removeReader(reader);
  }

  @Test
  void followsReadersAsTheyComeAndGo() {
    var reader = new Reader(() -> triangle(1));
    loader.addReader(reader);
    assertEquals(1, loader.load(file, LengthUnit.MILLIMETRE, Cancellation.NONE).triangleCount());
    loader.removeReader(reader);
    assertReason("unknown format", file);
  }

  @Test
  void namesTheFileWhateverAReaderDoes() {
    assertReason("no triangles", () -> Model.of(List.of()));
    assertReason("a coordinate is over the limit", () -> triangle(1e30f));
    assertReason("the mock reader failed", () -> null);
    assertReason(
        "bad",
        () -> {
          throw new AkinException("bad");
        });
    assertReason(
        "too large",
        () -> {
          throw new OutOfMemoryError();
        });
    assertReason(
        "nested too deeply",
        () -> {
          throw new StackOverflowError();
        });
    assertReason(
        "the mock reader failed",
        () -> {
          throw new NoClassDefFoundError();
        });
    assertReason(
        "the mock reader failed",
        () -> {
          throw new CancellationException();
        });
  }

  @Test
  void explainsFilesThatNoReaderSees() throws IOException {
    assertReason("no such file", file.resolveSibling("gone.mock"));
    assertReason("a folder", file.getParent());
    assertReason("the file is empty", Files.createFile(file.resolveSibling("empty.mock")));
    assertReason("a CAD system's own", Files.copy(file, file.resolveSibling("shaft.PRT.3")));
    assertFalse(loader.isNativeCad(Path.of("shaft.prt.stl")));
  }

  @Test
  void letsACancellationThrough() {
    assertThrows(
        CancellationException.class, () -> loader.load(file, LengthUnit.MILLIMETRE, () -> true));
  }
}
