package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.ChordError;
import org.akin.api.Mesh;
import org.akin.geometry.Weld;
import org.akin.io.brep.internal.geometry.Vec;

/** The triangles of one shell as they are gathered, face by face. Equal points are one vertex. */
final class ShellMesh {

  private final Weld weld = new Weld(64);
  private final List<Vec> points = new ArrayList<>();
  private int[] indices = new int[3 * 64];
  private float[] errors = new float[64];
  private int count;
  private double missedVolume;

  int vertex(Vec point) {
    if (!(point.length() < Vec.FARTHEST)) {
      throw new AkinException("a point is out of range");
    }
    int number = weld.vertex((float) point.x(), (float) point.y(), (float) point.z());
    if (number == points.size()) {
      points.add(point);
    }
    return number;
  }

  Vec point(int vertex) {
    return points.get(vertex);
  }

  int triangleCount() {
    return count;
  }

  /** Returns one of the three sides of each triangle. */
  long side(int number) {
    return Sides.of(indices[number], indices[Triangulation.next(number)]);
  }

  void add(int a, int b, int c, double error) {
    if (count == errors.length) {
      indices = Arrays.copyOf(indices, 6 * count);
      errors = Arrays.copyOf(errors, 2 * count);
    }
    indices[3 * count] = a;
    indices[3 * count + 1] = b;
    indices[3 * count + 2] = c;
    errors[count++] =
        error == 0 ? 0 : Math.nextUp((float) (error < Vec.FARTHEST ? error : Vec.FARTHEST));
  }

  /** Notes how far the surface lies outside the last triangle, on average. */
  void noteHeight(double height) {
    missedVolume += height * areaNormal(count - 1).length() / 2;
  }

  private Vec areaNormal(int triangle) {
    Vec a = point(indices[3 * triangle]);
    Vec b = point(indices[3 * triangle + 1]);
    return b.minus(a).cross(point(indices[3 * triangle + 2]).minus(a));
  }

  /** Returns about how much more the exact faces enclose than the triangles do. */
  double missedVolume() {
    return missedVolume;
  }

  /** Returns the area of the triangles from one up to another. */
  double area(int from, int to) {
    return IntStream.range(from, to).mapToDouble(i -> areaNormal(i).length()).sum() / 2;
  }

  /** Returns the enclosed volume, which is negative if the triangles face inward. */
  double volume() {
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += areaNormal(i).dot(point(indices[3 * i]).minus(point(0)));
    }
    return sum / 6;
  }

  /** Drops the triangles from one on. */
  void truncate(int triangles) {
    count = triangles;
  }

  /** Turns over the triangles from one up to another. */
  void reverse(int from, int to) {
    for (int i = from; i < to; i++) {
      int second = indices[3 * i + 1];
      indices[3 * i + 1] = indices[3 * i + 2];
      indices[3 * i + 2] = second;
    }
  }

  /** Returns the triangles, with only the vertices that they use. */
  Mesh mesh() {
    return Weld.of(new Mesh(weld.positions(), Arrays.copyOf(indices, 3 * count)));
  }

  ChordError chordError() {
    return new ChordError(Arrays.copyOf(errors, count));
  }
}
