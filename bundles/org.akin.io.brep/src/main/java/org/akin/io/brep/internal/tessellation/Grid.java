package org.akin.io.brep.internal.tessellation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.io.brep.internal.geometry.Isoline;
import org.akin.io.brep.internal.geometry.Range;
import org.akin.io.brep.internal.geometry.Surface;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * The lines of each parameter that a curved patch needs. Their crossings are the patch's first
 * inner points, and their spacing is the measure in which triangles are made well shaped: so
 * triangles are long where the surface is straight.
 */
final class Grid {
  private static final int PROBES = 5;
  private static final int MOST_NODES = 4_000_000;

  /** A node this near to the boundary, in cells, would only make slivers. */
  private static final double CLEARANCE = 0.4;

  private final Tolerance tolerance;
  private final double[][] lines = new double[2][];
  private final Uv scale;
  private final BitSet taken = new BitSet();

  Grid(Surface surface, List<Ring> rings, Tolerance bodyTolerance) {
    Range[] box = {rings.getFirst().extent(0), rings.getFirst().extent(1)};
    List<Vec> probes = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      probes.add(
          surface.point(new Uv(box[0].at(i % 3 / 2.0), box[1].at(Math.floorDiv(i, 3) / 2.0))));
    }
    tolerance = bodyTolerance.covering(probes);
    for (int axis = 0; axis < 2; axis++) {
      lines[axis] = across(surface, axis, box[axis], box[1 - axis], tolerance);
    }
    if ((long) lines[0].length * lines[1].length > MOST_NODES) {
      throw new AkinException("its surface is too intricate");
    }
    if (lines[0].length == 2 && lines[1].length == 2) {
      double lengthU = probes.get(3).distance(probes.get(5));
      double lengthV = probes.get(1).distance(probes.get(7));
      scale = new Uv(lengthU / box[0].length(), lengthV / box[1].length());
    } else {
      scale = new Uv(cells(0) / box[0].length(), cells(1) / box[1].length());
    }
    if (hasNodes()) {
      rings.forEach(this::clear);
    }
  }

  private static double[] across(
      Surface surface, int axis, Range span, Range width, Tolerance tolerance) {
    if (surface.isStraight(axis) || !(span.length() > 0)) {
      return new double[] {span.min(), span.max()};
    }
    List<Isoline> probes =
        IntStream.range(0, PROBES)
            .mapToObj(i -> new Isoline(surface, axis, width.at(i / (PROBES - 1.0))))
            .toList();
    if (surface.isCircular(axis)) {
      double radius = probes.stream().mapToDouble(p -> p.tangent(0).length()).max().orElse(0);
      return Subdivision.ofCircle(radius, span.min(), span.max(), tolerance);
    }
    double[] spans = surface.range(axis).between(span.min(), span.max(), surface.breaks(axis));
    return Subdivision.of(probes, spans, tolerance);
  }

  /** Returns the rising shares of the way at which a straight cut crosses the lines of one axis. */
  static double[] lines(Surface surface, int axis, Uv from, Uv to, Tolerance tolerance) {
    double start = from.get(axis);
    double length = to.get(axis) - start;
    double[] values =
        across(surface, axis, span(from, to, axis), span(from, to, 1 - axis), tolerance);
    double sideways = Math.abs(to.minus(from).get(1 - axis));
    int least = (int) Math.ceil(sideways / surface.range(1 - axis).length() * 24 - 0.01);
    if (values.length <= least) {
      return IntStream.rangeClosed(0, least).mapToDouble(i -> (double) i / least).toArray();
    }
    return Arrays.stream(values).map(value -> (value - start) / length).sorted().toArray();
  }

  private static Range span(Uv one, Uv other, int axis) {
    return Range.spanning(one.get(axis), other.get(axis));
  }

  /** An axis without lines counts as less than the narrowest cell of the other. */
  private double cells(int axis) {
    if (lines[axis].length > 2) {
      return lines[axis].length - 1;
    }
    double[] other = lines[1 - axis];
    double mean = (other[other.length - 1] - other[0]) / (other.length - 1);
    double narrowest = mean;
    for (int i = 1; i < other.length; i++) {
      narrowest = Math.min(narrowest, other[i] - other[i - 1]);
    }
    return 0.5 * Math.max(narrowest / mean, 0.01);
  }

  Tolerance tolerance() {
    return tolerance;
  }

  /** Returns the factors of u and v that make a cell about square. */
  Uv scale() {
    return scale;
  }

  boolean hasNodes() {
    return lines[0].length > 2 && lines[1].length > 2;
  }

  /** Returns the node that is nearest to a point, unless it is taken or near the boundary. */
  @Nullable Uv freeNode(Uv near) {
    int i = (int) Math.round(place(0, near.u()));
    int j = (int) Math.round(place(1, near.v()));
    boolean inner = i > 0 && j > 0 && i < lines[0].length - 1 && j < lines[1].length - 1;
    return inner && !taken.get(i * lines[1].length + j) ? new Uv(lines[0][i], lines[1][j]) : null;
  }

  /** Takes the node that is near a point, if there is one. */
  void take(Uv at) {
    take(place(0, at.u()), place(1, at.v()));
  }

  private void take(double i, double j) {
    if (Math.abs(i - Math.rint(i)) < CLEARANCE && Math.abs(j - Math.rint(j)) < CLEARANCE) {
      taken.set((int) Math.rint(i) * lines[1].length + (int) Math.rint(j));
    }
  }

  private void clear(Ring ring) {
    for (int i = 0; i < ring.size(); i++) {
      Uv from = ring.corner(i).at();
      Uv to = ring.corner(i + 1).at();
      double cells =
          Math.abs(place(0, to.u()) - place(0, from.u()))
              + Math.abs(place(1, to.v()) - place(1, from.v()));
      int steps = 1 + (int) (4 * cells);
      for (int step = 0; step < steps; step++) {
        take(from.toward(to, (double) step / steps));
      }
    }
  }

  /** Returns the number of the line at a value, with a fraction between lines. */
  private double place(int axis, double value) {
    double[] values = lines[axis];
    int found = Arrays.binarySearch(values, value);
    if (found >= 0) {
      return found;
    }
    int cell = Math.clamp(-found - 2, 0, values.length - 2);
    return cell + Math.clamp((value - values[cell]) / (values[cell + 1] - values[cell]), 0, 1);
  }
}
