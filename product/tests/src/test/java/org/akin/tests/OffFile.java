package org.akin.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.akin.api.Mesh;

/** Writes meshes for the product to read. */
final class OffFile {
  private OffFile() {}

  static Path write(Path file, Mesh mesh) throws IOException {
    var text =
        new StringBuilder("OFF\n" + mesh.vertexCount() + " " + mesh.triangleCount() + " 0\n");
    float[] p = mesh.positions();
    for (int i = 0; i < p.length; i += 3) {
      text.append(p[i] + " " + p[i + 1] + " " + p[i + 2] + "\n");
    }
    int[] t = mesh.indices();
    for (int i = 0; i < t.length; i += 3) {
      text.append("3 " + t[i] + " " + t[i + 1] + " " + t[i + 2] + "\n");
    }
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
