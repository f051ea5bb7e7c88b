package org.akin.io.brep.internal.geometry;

import java.util.List;
import java.util.stream.DoubleStream;
import org.akin.api.AkinException;
import org.akin.io.Limit;

/** Pieces joined end to end, one for each unit of the parameter. */
public final class CompositeCurve implements Curve {
  private final List<Arc> arcs;
  private final double[] breaks;
  private final Range range;

  /** Joins at least one piece. */
  public CompositeCurve(List<Arc> arcs) {
    if (arcs.isEmpty()) {
      throw new AkinException("a composite curve has no segments");
    }
    this.arcs = List.copyOf(arcs);
    DoubleStream.Builder marks = DoubleStream.builder();
    long count = 0;
    for (int i = 0; i < arcs.size(); i++) {
      Arc arc = arcs.get(i);
      double[] spans = arc.spans();
      count = Limit.CORNERS.check(count + spans.length);
      for (double t : spans) {
        marks.add(arc.from() == arc.to() ? i : i + (t - arc.from()) / (arc.to() - arc.from()));
      }
    }
    breaks = marks.build().sorted().toArray();
    Vec start = arcs.getFirst().point(0);
    double size = start.distance(arcs.get(arcs.size() / 2).point(0.5));
    range = new Range(0, arcs.size(), start.distance(arcs.getLast().point(1)) < 1e-5 * size);
  }

  /** Returns the pieces in order. */
  public List<Arc> arcs() {
    return arcs;
  }

  @Override
  public Vec point(double t) {
    double place = range.confine(t);
    int index = indexAt(place);
    return arcs.get(index).point(place - index);
  }

  @Override
  public Vec tangent(double t) {
    double place = range.confine(t);
    int index = indexAt(place);
    return arcs.get(index).tangent(place - index);
  }

  @Override
  public Range range() {
    return range;
  }

  @Override
  public double[] breaks() {
    return breaks;
  }

  private int indexAt(double place) {
    return Math.clamp((int) place, 0, arcs.size() - 1);
  }
}
