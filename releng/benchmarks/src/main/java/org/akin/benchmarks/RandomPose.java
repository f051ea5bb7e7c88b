package org.akin.benchmarks;

import java.util.Random;
import org.akin.api.Mesh;
import org.akin.api.Transform;

/** Puts queries in poses that their originals do not have. */
final class RandomPose {
  private RandomPose() {}

  /** Returns the mesh turned evenly at random, and moved by up to its own size. */
  static Mesh of(Mesh mesh, Random random) {
    double w = random.nextGaussian();
    double x = random.nextGaussian();
    double y = random.nextGaussian();
    double z = random.nextGaussian();
    double s = 2 / (w * w + x * x + y * y + z * z);
    double size = mesh.box().diagonal();
    return mesh.transformed(
        new Transform(
            1 - s * (y * y + z * z),
            s * (x * y - w * z),
            s * (x * z + w * y),
            size * random.nextDouble(-1, 1),
            s * (x * y + w * z),
            1 - s * (x * x + z * z),
            s * (y * z - w * x),
            size * random.nextDouble(-1, 1),
            s * (x * z - w * y),
            s * (y * z + w * x),
            1 - s * (x * x + y * y),
            size * random.nextDouble(-1, 1)));
  }
}
