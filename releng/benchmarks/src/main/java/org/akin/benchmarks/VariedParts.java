package org.akin.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.api.io.Model;
import org.akin.api.io.ModelLoader;
import org.akin.api.io.ModelReader;
import org.akin.api.io.Part;

/**
 * Reads files that name a mesh and a seed, as that mesh stretched unevenly and scaled, so that a
 * benchmark can describe any number of varied parts without writing them.
 */
record VariedParts(ModelLoader loader, List<Path> sources) implements ModelReader {
  /** Writes the files of some parts into a folder. */
  static void write(Path folder, int from, int to) throws IOException {
    Files.createDirectories(folder);
    for (int seed = from; seed < to; seed++) {
      Files.writeString(folder.resolve(seed + ".varied"), Integer.toString(seed));
    }
  }

  @Override
  public String id() {
    return "varied";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public Set<String> extensions() {
    return Set.of("varied");
  }

  @Override
  public boolean hasUnits() {
    return true;
  }

  @Override
  public Model read(Path file, LengthUnit unit, Cancellation cancellation) throws IOException {
    int seed = Integer.parseInt(Files.readString(file));
    Mesh mesh = loader.load(sources.get(seed % sources.size()), unit, cancellation).whole().mesh();
    var random = new SplittableRandom(seed);
    double size = Math.exp(random.nextDouble(2, 6)) / mesh.box().diagonal();
    Transform stretch =
        Transform.scaling(
            size, size * random.nextDouble(0.6, 1.6), size * random.nextDouble(0.6, 1.6));
    return Model.of(List.of(Part.of("", Shape.of(mesh.transformed(stretch)))));
  }
}
