package org.akin.evaluation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.io.Model;
import org.akin.api.io.ModelLoader;
import org.akin.api.io.ModelReader;
import org.akin.api.io.Part;
import org.akin.api.io.UnreadableFileException;

/** Reads an {@code .off} file that holds one number as a triangle of that width. */
final class NumberLoader implements ModelLoader, ModelReader {
  @Override
  public Optional<ModelReader> readerFor(Path file) {
    return file.toString().endsWith(".off") ? Optional.of(this) : Optional.empty();
  }

  @Override
  public Model load(Path file, LengthUnit unit, Cancellation cancellation) {
    try {
      return read(file, unit, cancellation);
    } catch (IOException e) {
      throw new UnreadableFileException(file, "no such file");
    }
  }

  @Override
  public Model read(Path file, LengthUnit unit, Cancellation cancellation) throws IOException {
    float[] corners = {0, 0, 0, Float.parseFloat(Files.readString(file)), 0, 0, 0, 1, 0};
    return Model.of(List.of(Part.of("", Shape.of(new Mesh(corners, new int[] {0, 1, 2})))));
  }

  @Override
  public Set<String> extensions() {
    return Set.of("off");
  }

  @Override
  public boolean isNativeCad(Path file) {
    return false;
  }

  @Override
  public String id() {
    return "number";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public boolean hasUnits() {
    return true;
  }
}
